import { clamp, sumBy } from "../../../src/kit/arithmetic.ts";
export const enhancementKinds = [
  "replenish-monthly",
  "replenish-weekly",
  "replenish-daily",
  "rechargeable",
  "permanent",
  "encharge-single",
  "encharge-multiple",
] as const;

export type Enhancement = (typeof enhancementKinds)[number];

const over = {
  "replenish-monthly": 2,
  "replenish-weekly": 5,
  "replenish-daily": 8,
  rechargeable: 5,
  "encharge-single": 2,
  "encharge-multiple": 5,
};

/** `amount` is the power's level, or for an encharge the lots of 2D10 mana. */
export const enhancementLevel = (kind: Enhancement, amount: number): number =>
  kind === "permanent" ? 2 * amount + 6 : amount + over[kind];

export const replenishDays = { monthly: 30, weekly: 7, daily: 1 };

/** The one source of a regenerating power that is not used up. */
export const MOONLIGHT = "Moonlight";

/** House rules: the level that makes a power regenerate, and the uses that a source of some strength gives. */
export const regeneratingLevel = (power: number): number => power + 4;
export const usesFrom = (strength: number): number => Math.floor(2 ** -strength);

/** What some objects hold, and add to the chance of making a power permanent. */
export const forms = {
  other: { name: "Anything else", stores: undefined, permanenting: () => 0 },
  ring: { name: "A ring", stores: undefined, permanenting: (powers: number) => (powers === 1 ? 20 : 10) },
  wand: { name: "A wand", stores: 300, permanenting: () => 0 },
  staff: { name: "A staff", stores: 100, permanenting: () => 5 },
};

export const HIGHEST_IN_WAND = 9;
export const RUNES = 10;

/** `levels` is what the item's material would do to a spell's level. */
export const materialBonus = (levels: number): number => Math.trunc(-5 * levels);

/** In percent, as each chance is. */
export const chanceOfAll = (chances: readonly number[]): number =>
  chances.reduce((all, chance) => (all * clamp(chance, 0, 100)) / 100, 100);

// Prices are in silver.

export const itemPrice = (levels: readonly number[]): number => sumBy(levels, (level) => 4000 * 2 ** (level - 1));

/** For whoever cannot deal with the enchanter. */
export const MARKUP = 7;

/** A commission that is sure to succeed costs this many attempts. */
export const GUARANTEE = 3;

export function castingPrice(level: number, dangerous: boolean): number {
  if (dangerous) return 100 + 40 * level;
  return level <= 10 ? 10 * level : 100 + 40 * (level - 10);
}

export function dailyWage(skill: number, specialist: boolean): number {
  const tens = Math.max(0, Math.floor(skill / 10));
  return (tens <= 10 ? 10 * tens : 100 + 40 * (tens - 10)) * (specialist ? 1 : 2);
}
