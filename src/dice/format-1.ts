import { DiceError } from "./error.ts";
import { MOST_CHARACTERS } from "./limits.ts";
import { parse } from "./parse.ts";

// Format 1 read this much as the roll, and took the rest for a label, even the "times 10" of "3d6 times 10".
const END = String.raw`(?=$|\P{L}|(?:k[hl]?|d[hl]|r[or]|cs)(?!\p{L}))`;
const MODIFIER = String.raw`!|(?:k[hl]?|d[hl])${END}(?:\s*\d+)?|(?:r[or]|cs)${END}\s*[<>=]*\s*-?\d+`;
const DICE = String.raw`(?:\d+\s*)?d\s*(?:\d+|%|f${END})(?:\s*(?:${MODIFIER}))*`;
const OPERAND = String.raw`[-+−–(\s]*(?:${DICE}|\d+)(?:\s*(?:\[[^\]]*\]|\)))*`;
const ROLL = new RegExp(String.raw`^${OPERAND}(?:\s*(?:[<>=]=|[-+−–*/×÷<>=≤≥])${OPERAND})*`, "iu");
const NO_LABEL = /^\S|^\s*(?:[-+−–*/×÷<>=≤≥!%)[\d]|d\d|x\s*\d)|[-+−–*/×]\s*(?:\d*d\d|\d+\s*$)/i;

function meaningOf(notation: string): string | undefined {
  try {
    return JSON.stringify(parse(notation).expression);
  } catch (error) {
    if (error instanceof DiceError) return undefined;
    throw error;
  }
}

/** A notation that format 1 stored, written so that it rolls today what it rolled then. Nearly all are unchanged. */
export function fromFormat1(notation: string): string {
  if (notation.length > MOST_CHARACTERS) return notation;
  const [start = ""] = ROLL.exec(notation) ?? [];
  // A full-width bracket did not end a label.
  const [rolled, rest] = [start.replaceAll("］", ""), notation.slice(start.length)];
  const meant = NO_LABEL.test(rest) ? undefined : meaningOf(rolled);
  if (meant === undefined || meant === meaningOf(notation)) return notation;
  const label = rest.replace(/[[\]［］]/g, "").trim();
  return label === "" || rolled.length + label.length + 3 > MOST_CHARACTERS ? rolled : `${rolled} [${label}]`;
}

const DICE_FIELDS = new Set(["damage", "healing", "harm", "heal", "targets", "notation", "dice"]);

/** The same for every notation in something that format 1 stored. */
export const withDiceFromFormat1 = (stored: unknown): unknown =>
  JSON.parse(JSON.stringify(stored), (key, value: unknown) =>
    typeof value === "string" && DICE_FIELDS.has(key) ? fromFormat1(value) : value,
  );
