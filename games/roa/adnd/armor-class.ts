import { firstCase, type Remarks } from "./remarks.ts";

export const UNARMORED = 10;
const ASCENDING_BASE = 20;

/** The descending Armor Class, or null with a warning. */
export function readArmorClass(value: string | undefined, { notes, warnings }: Remarks): number | null {
  const match = /^(?:[a-z]+ )?([-+]? ?\d{1,2})(?![\d%]|d\d)(?: ?\[(-?\d{1,2})\])?(.*)/i.exec(firstCase(value ?? ""));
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
  warnings.push(`Armor Class ${first} was read as ascending, which is ${descending} in AD&D.`);
  return descending;
}
