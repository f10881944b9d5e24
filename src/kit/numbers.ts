import { plainCharacters } from "../dice/characters.ts";
import { refuse } from "./refusal.ts";

/** A whole field reads `1,500`, and one that takes fractions reads `1.500`. Each asks about the other. */
type NumberKind = "whole" | "decimal";

/** With neither, it is no such number. */
interface TypedNumber {
  readonly value?: number;
  /** It has two meanings. `cause` reads on from the name of the field. */
  readonly unclear?: { readonly cause: string; readonly fix: string };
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
    return { unclear: { cause: `is unclear: “${text}” could be ${large} or ${small}.`, fix } };
  }
  // "1,00" and "1500,000" are more likely slips in the thousands than fractions.
  const slip = point === "," && (kind === "whole" || fraction === "" || (fraction.length > 2 && digits !== "0"));
  if (slip || (point !== undefined && point === mark)) return {};
  const value = valueOf(`${digits}.${fraction}`);
  return (kind === "whole" ? Number.isSafeInteger(value) : Number.isFinite(value)) ? { value } : {};
}

/** The same, but it refuses a number that is unclear. */
export function numberIn(typed: string, kind: NumberKind, what: string): number | undefined {
  const { value, unclear } = readNumber(typed, kind);
  return unclear ? refuse("invalid", `${what} ${unclear.cause} ${unclear.fix}`) : value;
}

export const wholeFrom = (typed: string, what: string): number =>
  numberIn(typed, "whole", what) ?? refuse("invalid", `${what} must be a whole number.`);

export const decimalFrom = (typed: string, what: string): number =>
  numberIn(typed, "decimal", what) ?? refuse("invalid", `${what} must be a number such as 1.5.`);

/** The items of a list of small numbers, such as faces, in which a comma always parts two. */
export const itemsIn = (typed: string): string[] =>
  plainCharacters(typed)
    .split(/[ ,;、[\]]+/)
    .filter(Boolean);
