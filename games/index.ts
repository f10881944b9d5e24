import { anaams } from "./anaams/game.ts";
import { freeform } from "./freeform/game.ts";
import { points } from "./points/game.ts";
import { roa } from "./roa/game.ts";

/** Every game and magic system, in the order in which they are offered. */
export const games = [roa, points, freeform, anaams];
