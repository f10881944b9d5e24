import { defineGame } from "../../../../src/kit/game.ts";
import { put } from "../../../../src/kit/keyed.ts";
import { commands, endRound, FULL_WIND, host, round, type Types } from "./rules.ts";

/** The least that a game can be. It is played by the tests, to show that a game needs nothing outside its folder. */
export const tussle = defineGame<Types>({
  id: "tussle",
  name: "Tussle",
  home: import.meta.url,
  commands,
  initial: {},
  evolve: (state, { scene, bout }) => put(state, scene, bout),
  view: ({ state, scene }) => ({ round: state[scene]?.round }),

  evolveSheet: (sheet, { wind }) => ({ ...sheet, wind }),
  glance: ({ sheet: { wind } }) => ({
    meters: [{ key: "wind", kind: "health", name: "Wind", value: wind, full: FULL_WIND }],
    status: wind > 0 ? "standing" : "winded",
    down: wind === 0,
    dead: false,
  }),
  sheetView: ({ sheet }) => ({ might: sheet.might }),
  host,

  fights: { round, endRound },
});
