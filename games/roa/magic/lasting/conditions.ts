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
  // A second dose does not put the first one's harm off.
  const next = conditionOn(characterIn(turn.world, target), name)?.harm?.next ?? time + every;
  const harm = damage !== undefined && { harm: { dice: damage, every, next } };
  turn.setCondition(target, { name, by, ...(seconds !== undefined && { until: time + seconds }), ...harm });
}
