import type { Character, Condition } from "../../kit/character.ts";
import { placed, put, updated, without } from "../../kit/keyed.ts";
import { sameName } from "../../kit/phrase.ts";
import type { Evolvers, Play } from "../engine/state.ts";
import { coloursWith } from "./colours.ts";
import type { Proposal } from "./state.ts";

export type CharacterEvent =
  | { type: "proposed"; seat: string; proposal?: Proposal }
  | { type: "portrayed"; character: string; portrait?: string }
  | { type: "character-entered"; character: Character }
  | { type: "character-revealed"; character: string; name: string }
  | { type: "character-left"; character: string }
  | CharacterChange;

type CharacterChange = { character: string } & (
  | {
      type: "described";
      fields: Partial<
        Pick<
          Character,
          "name" | "calling" | "notes" | "notesPutAway" | "born" | "side" | "follower" | "master" | "leaving" | "lair"
        >
      >;
    }
  | { type: "keep-set"; keep?: Character["keep"] }
  /** One that is `unnoticed` goes by a letter until it is seen. */
  | { type: "hidden"; unnoticed?: { name: string; band: string } }
  | { type: "light-set"; light?: Character["light"] }
  | { type: "moved"; scene: string }
  | { type: "sheet-changed"; change: unknown }
  | { type: "condition-set"; condition: Condition }
  | { type: "condition-ended"; name: string }
);

const changing = (play: Play, id: string, change: (character: Character) => Partial<Character>) => ({
  play: { characters: updated(play.characters, id, (character) => Object.assign({ ...character }, change(character))) },
});

export const characterEvolvers: Evolvers<CharacterEvent> = {
  proposed: ({ table }, { seat, proposal }) => ({ table: { proposals: put(table.proposals, seat, proposal) } }),
  portrayed: ({ table }, { character, portrait }) => ({
    table: { portraits: put(table.portraits, character, portrait) },
  }),
  "character-entered"(state, { character }) {
    const { table, play, version } = state;
    const arrival = { character, time: play.time, version };
    return {
      table:
        character.side === "party"
          ? { arrivals: put(table.arrivals, character.id, arrival), colours: coloursWith(state, character) }
          : undefined,
      play: { characters: put(play.characters, character.id, character) },
    };
  },
  "character-revealed"({ play: { characters } }, { character, name }) {
    const hidden = characters[character];
    if (!hidden) return {};
    // It goes to the end, or its place would tell how long it had been lurking.
    const { band, unnoticed, ...revealed } = { ...hidden, name, hidden: false };
    return { play: { characters: put(without(characters, character), character, revealed) } };
  },
  "character-left": ({ play }, { character }) => ({ play: { characters: without(play.characters, character) } }),
  described(state, { character, fields }) {
    const { play } = changing(state.play, character, () => fields);
    const changed = play.characters[character];
    const colours = changed ? coloursWith(state, changed) : state.table.colours;
    return { play, table: colours === state.table.colours ? undefined : { colours } };
  },
  hidden: ({ play }, { character, unnoticed }) =>
    changing(play, character, () => ({ hidden: true, unnoticed: unnoticed && true, ...unnoticed })),
  "light-set": ({ play }, { character, light }) => changing(play, character, () => ({ light })),
  moved: ({ play }, { character, scene }) => changing(play, character, () => ({ scene })),
  "keep-set": ({ play }, { character, keep }) => changing(play, character, () => ({ keep })),
  "sheet-changed": ({ play }, { character, change }, { game }) =>
    changing(play, character, ({ sheet }) => ({ sheet: game.evolveSheet(sheet, change) })),
  "condition-set": ({ play }, { character, condition }) =>
    changing(play, character, ({ conditions }) => ({
      conditions: placed(conditions, condition, ({ name }) => sameName(name, condition.name)),
    })),
  "condition-ended": ({ play }, { character, name }) =>
    changing(play, character, ({ conditions }) => ({
      conditions: conditions.filter((each) => !sameName(each.name, name)),
    })),
};
