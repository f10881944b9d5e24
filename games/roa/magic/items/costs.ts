import { sumBy } from "../../../../src/kit/arithmetic.ts";
import { SILVER } from "../../../../src/kit/money.ts";
import { levelParts } from "../../rules/casting.ts";
import { chanceOfAll, dailyWage, itemPrice } from "../../rules/enchanting.ts";
import { rarities, type Rarity } from "../../rules/realm.ts";
import { COMMON_COMPONENTS } from "../casting/chance.ts";
import type { Step } from "../types.ts";

// What work at the bench costs, in days and in copper.

export const daysOf = (steps: readonly Step[]): number => sumBy(steps, ({ days }) => days);

/** How many of each material the castings use up. A potion takes only its rare component. */
export function materialsOf(steps: readonly Step[]): Map<string, number> {
  const needed = new Map<string, number>();
  for (const { spell, gives } of steps) {
    if (!spell?.components.includes("M") || gives?.consumed === "potion") continue;
    const { material = COMMON_COMPONENTS } = spell;
    needed.set(material, (needed.get(material) ?? 0) + 1);
  }
  return needed;
}

export const materialsText = (steps: readonly Step[]): string[] =>
  [...materialsOf(steps)].map(([name, count]) => (count > 1 ? `${name} × ${count}` : name));

const inCopper = (silver: number, rarity: Rarity) => Math.round(SILVER * silver * rarities[rarity].prices);

/** Potions and scrolls are not in the table. */
export const tablePriceOf = (steps: readonly Step[], rarity: Rarity): number =>
  inCopper(itemPrice(steps.flatMap(({ gives }) => gives?.level ?? [])), rarity);

const DEAREST = 1e11;

/** An item's price, once these castings are in it. */
export function pricedUp(price: number | undefined, steps: readonly Step[], rarity: Rarity): number | undefined {
  const worth = tablePriceOf(steps, rarity);
  return worth > 0 ? Math.min((price ?? 0) + worth, DEAREST) : price;
}

function chancesAt(skill: number, { spell, bonuses, craft }: Step): number[] {
  if (!spell) return [];
  const chance = [...levelParts(spell.level), ...bonuses].reduce((sum, { value }) => sum + value, skill);
  return craft === undefined ? [chance] : [chance, chance];
}

/** One attempt, at the day rate of the cheapest specialist who has an even chance. */
export function commissionOf(steps: readonly Step[], rarity: Rarity): number {
  let skill = 10;
  while (chanceOfAll(steps.flatMap((step) => chancesAt(skill, step))) < 50) skill += 10;
  return inCopper(daysOf(steps) * dailyWage(skill, true), rarity);
}
