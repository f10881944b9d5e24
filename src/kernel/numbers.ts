import { plainCharacters } from "../dice/characters.ts";
import { refuse } from "./refusal.ts";

/** A whole field reads `1,500`, and one that takes fractions reads `1.500`. Each asks about the other. */
export type NumberKind = "whole" | "decimal";

/** `unclear` reads on from the name of the field, and says how to write each meaning. */
export interface TypedNumber {
  readonly value?: number;
  readonly unclear?: string;
}

const THOUSANDS = String.raw`[1-9]\d{0,2}(?<mark>[,. '’_])\d{3}(?:\k<mark>\d{3})*`;
/** India marks the first thousand, and each hundred after it: 1,50,000. */
const LAKHS = String.raw`[1-9]\d?(?:,\d\d)+,\d{3}`;
const NUMBER = new RegExp(
  String.raw`^(?<sign>[+-]?) *(?=\.?\d)(?<units>${THOUSANDS}|${LAKHS}|\d*)` +
    String.raw`(?:(?<point>[.,])(?<fraction>\d*))?(?<power>e[+-]?\d+)?(?: ?%)?$`,
  "i",
);
const LONGEST = 100;

/** A number as people type it: `1,500`, `1 500`, `+3`, `−20`, `55%`, `１２`, `1.5` or `1,5`. */
export function readNumber(typed: string, kind: NumberKind): TypedNumber {
  const text = plainCharacters(typed).trim();
  const parts = text.length > LONGEST ? undefined : NUMBER.exec(text)?.groups;
  if (!parts) return {};
  const { sign = "", units = "", mark, point, fraction = "", power = "" } = parts;
  const valueOf = (digits: string) => Number(sign + digits + power) + 0; // Adding 0 turns -0 into 0.
  const digits = units.replace(/\D/g, "");
  if (point === undefined && /^\d+[.,]\d+$/.test(units)) {
    const [large, small] = [valueOf(digits), valueOf(units.replace(",", "."))];
    if ((mark === ",") === (kind === "whole")) return { value: kind === "whole" ? large : small };
    const fix = kind === "whole" ? `Write ${large}, or another whole number.` : "Write one of those.";
    return { unclear: `is unclear: “${text}” could be ${large} or ${small}. ${fix}` };
  }
  // "1,00" and "1500,000" are more likely slips in the thousands than fractions.
  const slip = point === "," && (kind === "whole" || fraction === "" || (fraction.length > 2 && digits !== "0"));
  if (slip || (point !== undefined && point === mark)) return {};
  const value = valueOf(`${digits}.${fraction}`);
  return (kind === "whole" ? Number.isSafeInteger(value) : Number.isFinite(value)) ? { value } : {};
}

function numberFrom(typed: string, kind: NumberKind, what: string, wanted: string): number {
  const { value, unclear = `must be ${wanted}.` } = readNumber(typed, kind);
  return value ?? refuse("invalid", `${what} ${unclear}`);
}

export const wholeFrom = (typed: string, what: string): number => numberFrom(typed, "whole", what, "a whole number");

export const decimalFrom = (typed: string, what: string): number =>
  numberFrom(typed, "decimal", what, "a number such as 1.5");

/** The items of a list of small numbers, such as faces, in which a comma always parts two. */
export const itemsIn = (typed: string): string[] =>
  plainCharacters(typed)
    .split(/[ ,;、[\]]+/)
    .filter(Boolean);
