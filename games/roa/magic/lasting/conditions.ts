import { conditionOn } from "../../../../src/kit/character.ts";
import { ROUND_SECONDS } from "../../rules/combat.ts";
import { characterIn, type Turn } from "../../types.ts";
import type { Effect } from "../effect.ts";

/** Lays a condition on someone, for `seconds` or for good. */
export function layCondition(
  turn: Turn,
  target: string,
  effect: Effect & { kind: "condition" },
  by: string,
  seconds?: number,
): void {
  const { time } = turn.world;
  const { condition: name, damage, every = ROUND_SECONDS } = effect;
  const had = conditionOn(characterIn(turn.world, target), name);
  // A weaker or shorter dose is no cure for the one before, and none puts its harm off.
  const isWeaker = had?.harm
    ? damage === undefined || every > had.harm.every
    : damage === undefined && seconds !== undefined && time + seconds < (had?.until ?? Infinity);
  if (had && isWeaker) return;
  const next = Math.min(had?.harm?.next ?? Infinity, time + every);
  const harm = damage !== undefined && { harm: { dice: damage, every, next } };
  turn.setCondition(target, { name, by, ...(seconds !== undefined && { until: time + seconds }), ...harm });
}
