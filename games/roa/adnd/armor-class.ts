import { firstCase, type Remarks } from "./remarks.ts";

export const UNARMORED = 10;
const ASCENDING_BASE = 20;

const SUITS: readonly (readonly [string, number])[] = [
  ["plate", 3],
  ["banded|splint", 4],
  ["chain|mail", 5],
  ["scale", 6],
  ["leather|hide", 7],
  ["none|unarmou?red|no armou?r|shield", 9],
];

/** Some authors name the armor, so that any edition can use it: `AC as chain and shield`. */
function asWorn(value: string): number | undefined {
  const suit = SUITS.find(([words]) => new RegExp(`^(?:as |like )?(?:${words})`, "i").test(value));
  if (!suit || /^[a-z ]+[:(]? ?-?\d+(?![\dd])/i.test(value)) return undefined;
  return suit[1] - Number(/shield/i.test(value)) - Number(/^[a-z ]+\+ ?(\d)\b/i.exec(value)?.[1] ?? 0);
}

/** The descending Armor Class, or null with a warning. One that is known to be `ascending` needs none. */
export function readArmorClass(
  value: string | undefined,
  { notes, warnings }: Remarks,
  ascending = false,
): number | null {
  const worn = asWorn(value ?? "");
  if (worn !== undefined) {
    notes.push(`Armor Class ${worn} stands for "${value ?? ""}".`);
    return worn;
  }
  const match = /^(?:[a-z]+ )?([-+]? ?\d{1,2})(?![\d%]|d\d)(?: ?[[(](-?\d{1,2})[\])])?(.*)/i.exec(
    firstCase(value ?? ""),
  );
  if (!match) {
    const cause = value ? `Armor Class "${value}" is not a number` : "no Armor Class is given";
    warnings.push(`${cause}, so it was taken as ${UNARMORED}.`);
    return null;
  }
  const [, digits = "", bracketed, rest] = match;
  if (rest || value !== match[0]) notes.push(`Armor Class: ${value ?? ""}`);
  const first = Number(digits.replace(" ", "")) || 0;
  if (first <= UNARMORED) return first;
  if (bracketed !== undefined && Number(bracketed) < UNARMORED) return Number(bracketed);
  const descending = ASCENDING_BASE - first;
  (ascending ? notes : warnings).push(`Armor Class ${first} was read as ascending, which is ${descending} in AD&D.`);
  return descending;
}
