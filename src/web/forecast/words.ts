import type { Estimate } from "../../forecast/figures.ts";

/** A margin is rounded up, so that it never claims too much. A chance with none is certain. */
export function chanceText({ value, margin }: Estimate): string {
  if (margin === 0) return value === 1 ? "Yes" : "No";
  return `${(100 * value).toFixed(1)}% ± ${(Math.ceil(1000 * margin) / 10).toFixed(1)}`;
}

export const roundsText = ({ value, margin }: Estimate): string =>
  margin === 0 ? String(Number(value.toFixed(1))) : `${value.toFixed(1)} ± ${(Math.ceil(10 * margin) / 10).toFixed(1)}`;
