import { games, magics } from "../catalog/games.ts";
import type { WithContent } from "../kit/module.ts";
import type { Ground, Lists } from "../documents/packs/packs.ts";
import { packsOf } from "./rules.ts";

const groundOf = (modules: readonly WithContent[]): Ground => ({
  modules,
  others: games.filter((game) => !modules.includes(game)),
  /** Read when it is first needed. */
  get library() {
    return Object.fromEntries(modules.flatMap((module) => Object.entries(packsOf(module) as Lists)));
  },
});

/** All that a pack can be for: a magic system alone, or a game with any of them. */
export const grounds: readonly Ground[] = [
  ...magics.map((magic) => groundOf([magic])),
  ...games.map((game) => groundOf([game, ...magics])),
];
