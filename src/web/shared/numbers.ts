import { refuse } from "../../kernel/refusal.ts";

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

/** A whole number as people type it: `12`, `+3`, `−20` or `55%`. */
export function wholeFrom(typed: string, what: string): number {
  const text = typed.replace(/[−–]/, "-").replace(/\s|%$/g, "");
  return /^[+-]?\d+$/.test(text) ? Number(text) : refuse("invalid", `${what} must be a whole number.`);
}

/** Likewise, where it need not be whole: `1.5` or `−.5`. */
export function decimalFrom(typed: string, what: string): number {
  const text = typed.replace(/[−–]/, "-").trim();
  return /^[+-]?\d*\.?\d+$/.test(text) ? Number(text) : refuse("invalid", `${what} must be a number such as 1.5.`);
}

/** Two percentile dice that both show 0 make 100. */
export const facesFrom = (typed: string, notation: string): number[] =>
  typed
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((face) => (/^00?$/.test(face) && /d(100|%)/i.test(notation) ? 100 : wholeFrom(face, "Each face")));

/** For figures that follow the typing: 0 until it is a count. */
export const countSoFar = (typed: string): number => (/^\s*\d{1,7}\s*$/.test(typed) ? Number(typed) : 0);
