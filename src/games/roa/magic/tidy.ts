import { characterIn, type Turn, type World } from "../terms.ts";
import { unpackBooks } from "./books.ts";
import { lullCurses } from "./curses.ts";
import { lullMagic } from "./lasting.ts";
import { catchUp } from "./refilling.ts";

/** Follows up any command that moved someone, or put something in their hands. */
export function tidy(turn: Turn, before: World): void {
  for (const character of Object.values(turn.world.characters)) {
    const { id } = character;
    lullCurses(turn, character);
    lullMagic(turn, characterIn(turn.world, id));
    if (character.belongings !== before.characters[id]?.belongings) catchUp(turn, character);
    if (!(id in before.characters)) unpackBooks(turn, characterIn(turn.world, id));
  }
}
