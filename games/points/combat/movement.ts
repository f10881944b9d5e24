import { counted } from "../../../src/kit/phrase.ts";
import { refuse } from "../../../src/kit/refusal.ts";
import { doerOf, movementOf } from "../character/ratings.ts";
import type { Turn } from "../types.ts";
import { fightIn, setFight } from "./rounds.ts";

/** In a fight, a character walks no further in a round than their movement. */
export function walk(turn: Turn, id: string, metres: number): void {
  const [character, fight] = [turn.seen(id), fightIn(turn.world)];
  if (!fight) return;
  const walked = fight.walked?.[id] ?? 0;
  const left = movementOf(doerOf(character)).total - walked;
  if (metres > left)
    refuse("too-far", `That is ${counted(metres, "metre")}, and ${character.name} can go ${left} more this round.`);
  setFight(turn, { ...fight, walked: { ...fight.walked, [id]: walked + metres } });
}
