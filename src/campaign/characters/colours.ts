import type { Character } from "../../kit/character.ts";
import { type Keyed, put, without } from "../../kit/keyed.ts";
import { heroColours } from "../../kit/pictures/colours.ts";
import type { State } from "../engine/state.ts";

/** A hero keeps their colour for good. A new one gets the least used, and so none that a rewind could bring back. */
export function coloursWith({ table: { colours }, play }: State, { id, side, follower }: Character): Keyed<number> {
  // What is summoned comes as one of the party, and is a follower only a moment later.
  if (follower && id === Object.keys(colours).at(-1)) return without(colours, id);
  if (side !== "party" || follower || id in colours) return colours;
  const holders = heroColours.map((_, colour) => Object.keys(colours).filter((each) => colours[each] === colour));
  const uses = holders.map((ids) => ids.length + 1000 * ids.filter((each) => each in play.characters).length);
  return put(colours, id, uses.indexOf(Math.min(...uses)));
}
