import { plainCharacters } from "../dice/characters.ts";
import { sumBy } from "./arithmetic.ts";
import { readNumber } from "./numbers.ts";

// A purse is a whole number of copper, so change is always made.
export const SILVER = 10;
export const GOLD = 10 * SILVER;

export const MOST_COPPER = 1_000_000_000_000;

const coins = { gold: GOLD, silver: SILVER, copper: 1 };

/** `2 gold 5 silver` */
export function moneyText(copper: number): string {
  let left = copper;
  const words = Object.entries(coins).flatMap(([coin, worth]) => {
    const count = Math.floor(left / worth);
    left %= worth;
    return count > 0 ? [`${count.toLocaleString("en")} ${coin}`] : [];
  });
  return words.join(" ") || "no money";
}

/** Reads `2 gold, 5 silver` or `2g 5s`. A bare number could be any coin, so only 0 is read. */
export function copperFrom(typed: string): number | undefined {
  const text = plainCharacters(typed)
    .toLowerCase()
    .replace(/\band\b|\bcoins?\b/g, "")
    .trim();
  if (/^(0|no money)$/.test(text)) return 0;
  const sums = [...text.matchAll(/(\+? ?\d[^a-z]{0,30}?) *(gold|silver|copper|[gsc])(?![a-z])[ ,]*/gy)];
  if (sums.length === 0 || sums.reduce((length, [whole]) => length + whole.length, 0) < text.length) return undefined;
  const worth = (coin = "") => Object.entries(coins).find(([name]) => name.startsWith(coin))?.[1] ?? 0;
  const many = (count = "") => (count.includes("%") ? NaN : (readNumber(count, "whole").value ?? NaN));
  const total = sumBy(sums, ([, count, coin]) => many(count) * worth(coin));
  return total <= MOST_COPPER ? total : undefined;
}
