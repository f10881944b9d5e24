import { withoutTrailingLabel } from "../../../../src/dice/parse.ts";
import { clamp } from "../../../../src/kit/arithmetic.ts";
import type { Effect } from "../effect.ts";

/** `2D6` at 1.5 is `3D6`. Where the dice do not come out whole, their total is scaled. */
export function scaledDice(typed: string, ratio: number): string {
  if (ratio === 1) return typed;
  const notation = withoutTrailingLabel(typed);
  if (/^\d+$/.test(notation)) return String(Math.max(Number(notation !== "0"), Math.floor(Number(notation) * ratio)));
  const [, count, sides] = /^(\d+)D(\d+)$/i.exec(notation) ?? [];
  const dice = Number(count) * ratio;
  if (Number.isInteger(dice) && dice <= 1000) return `${dice}D${sides ?? ""}`;
  return Number.isInteger(ratio) ? `(${notation})*${ratio}` : `(${notation})*${Math.round(4 * ratio)}/4`;
}

/** An effect with its power multiplied. One that has no number is unchanged. */
export function scaled<Each extends Effect>(effect: Each, ratio: number): Each {
  const times = (value: number) => Math.sign(value) * clamp(Math.floor(Math.abs(value) * ratio), 1, 1000);
  switch (effect.kind) {
    case "harm":
      return { ...effect, damage: scaledDice(effect.damage, ratio) };
    case "heal":
      return { ...effect, healing: scaledDice(effect.healing, ratio) };
    case "change":
      return { ...effect, by: times(effect.by) };
    case "summon":
      return { ...effect, count: Math.min(100, times(effect.count)) };
    case "protect":
    case "dispel":
      return { ...effect, level: times(effect.level) };
    case "charge":
      return { ...effect, then: effect.then.map((each) => scaled(each, ratio)) };
    default:
      return effect;
  }
}

/** Where the rules cannot say what the opposite is, the Storyteller does. */
export function opposite(effect: Effect): Effect {
  if (effect.kind === "harm") return { kind: "heal", healing: effect.damage };
  if (effect.kind === "heal") return { kind: "harm", damage: effect.healing, through: "any" };
  return effect.kind === "change" ? { ...effect, by: -effect.by } : { kind: "narrate" };
}
