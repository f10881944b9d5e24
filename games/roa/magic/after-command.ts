import { castIn, changedSince, everyoneIn } from "../../../src/kit/cast.ts";
import { followDraining, loosenGrips } from "../health/ailments.ts";
import { characterIn, type Turn, type World } from "../types.ts";
import { catchUp } from "./items/refilling.ts";
import { lullCurses } from "./lasting/curses.ts";
import { lullMagic } from "./lasting/spells.ts";
import { unpackBooks } from "./study/books.ts";

/** Follows up any command that moved someone, or put something in their hands. */
export function afterCommand(turn: Turn, before: World): void {
  const { characters, state, scene } = turn.world;
  const concerned =
    state.places === before.state.places
      ? new Set([...castIn(characters, scene), ...changedSince(before.characters, characters)])
      : everyoneIn(characters);
  for (const character of concerned) {
    const { id } = character;
    followDraining(turn, character);
    loosenGrips(turn, character);
    lullCurses(turn, character);
    lullMagic(turn, characterIn(turn.world, id));
    if (character.belongings !== before.characters[id]?.belongings) catchUp(turn, character);
    if (!(id in before.characters)) unpackBooks(turn, characterIn(turn.world, id));
  }
}
