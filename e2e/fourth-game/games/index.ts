import { tussle } from "./tussle/game.ts";

export const games = [tussle];
