import type { Turn, World } from "../terms.ts";
import { lullCurses } from "./curses.ts";
import { catchUp } from "./refilling.ts";

/** Follows up any command that moved someone, or put something in their hands. */
export function tidy(turn: Turn, before: World): void {
  for (const character of Object.values(turn.world.characters)) {
    lullCurses(turn, character);
    if (character.belongings !== before.characters[character.id]?.belongings) catchUp(turn, character);
  }
}
