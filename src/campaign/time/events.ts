import type { Character, Hoard } from "../../kit/character.ts";
import type { Keyed } from "../../kit/keyed.ts";
import type { Evolvers } from "../engine/state.ts";

export type TimeEvent =
  | { type: "months-named"; months: readonly string[] }
  | { type: "time-passed"; time: number }
  /** In place of many months' events: all that they changed, as it ended up. */
  | {
      type: "time-lived";
      time: number;
      characters: readonly Character[];
      hoards: Keyed<Hoard>;
      modules: Keyed<unknown>;
    };

export const timeEvolvers: Evolvers<TimeEvent> = {
  "months-named": (_, { months }) => ({ table: { months } }),
  "time-passed": (_, { time }) => ({ play: { time } }),
  "time-lived": ({ play }, { time, characters, hoards, modules }) => ({
    play: {
      time,
      characters: { ...play.characters, ...Object.fromEntries(characters.map((each) => [each.id, each])) },
      hoards: { ...play.hoards, ...hoards },
      modules,
    },
  }),
};
