import { YEAR } from "../../../../src/kit/time.ts";
import { lowestOf } from "../../character/magic.ts";
import { casterLevel } from "../../rules/adnd-magic.ts";
import type { RoaCharacter } from "../../sheet.ts";
import type { Effect } from "../effect.ts";
import type { KnownSpell } from "../spell.ts";
import { scaledDice } from "./scaling.ts";

const MOST_LEVELS = 30;

/** A spell from AD&D, as this caster's skill makes it. */
export function grown(spell: KnownSpell, { sheet }: RoaCharacter): KnownSpell {
  if (!spell.growth) return spell;
  const { from, dice, every, until = Infinity, feet = 0, seconds = 0 } = spell.growth;
  const levels = Math.min(MOST_LEVELS, casterLevel(lowestOf(sheet, spell.branches)) - from);
  if (levels <= 0) return spell;
  const steps = Math.floor(Math.min(levels, until - from) / every);
  const more = (own: string) => (dice === undefined || steps <= 0 ? own : `${own}+${scaledDice(dice, steps)}`);
  const greater = (effect: Effect): Effect => {
    if (effect.kind === "harm") return { ...effect, damage: more(effect.damage) };
    return effect.kind === "heal" ? { ...effect, healing: more(effect.healing) } : effect;
  };
  const { range, duration, effects } = spell;
  return {
    ...spell,
    range: typeof range === "number" ? range + levels * feet : range,
    duration: typeof duration === "number" ? Math.min(1000 * YEAR, duration + levels * seconds) : duration,
    effects: effects.map(greater),
  };
}
