import { everyoneIn } from "../../kit/cast.ts";
import type { Character, Side } from "../../kit/character.ts";
import type { Decision } from "../engine/decision.ts";
import type { CharacterAssignment } from "../seats/state.ts";

/** A character's notes as they lie once they are on a side. The party never gets to read a foe's. */
export function notesOn(
  side: Side,
  { side: was, notes, notesPutAway }: Character,
): Pick<Character, "notes" | "notesPutAway"> {
  return (side === "party") === (was === "party")
    ? { notes, notesPutAway }
    : { notes: notesPutAway ?? "", notesPutAway: notes };
}

export function putOnSide(decision: Decision, character: Character, side: Side, master?: string): void {
  const fields = { side, ...notesOn(side, character), follower: master !== undefined, master: master ?? "" };
  decision.record({ type: "described", character: character.id, fields });
}

export const masterOf = ({ follower, master, keep }: Character): string | undefined =>
  follower ? (master ?? keep?.payer) : undefined;

/** Followers go with their master, to a new player or on loan. */
export function castWithFollowers(decision: Decision, id: string, casting: CharacterAssignment): void {
  const following = new Set([id]);
  for (const master of following) {
    decision.record({ type: "cast", character: master, casting });
    for (const each of everyoneIn(decision.state.play.characters))
      if (masterOf(each) === master) following.add(each.id);
  }
}
