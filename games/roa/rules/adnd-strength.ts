import { AVERAGE_ABILITY } from "./abilities.ts";

/** An AD&D Strength such as `17`, `18/76` or `18(00)`. */
const WRITTEN = /^\s*(\d{1,2})(?:\s*[/(:.]\s*(\d{2}|100)\s*%?\)?)?\s*$/;

/** Where each step begins, with its adjustments to hit and to damage added together. 18.76 stands for 18/76. */
const STEPS: readonly (readonly [from: number, adjustment: number, typical: string])[] = [
  [1, -9, "1"],
  [2, -5, "2"],
  [3, -4, "3"],
  [4, -3, "5"],
  [6, -1, "7"],
  [8, 0, "10"],
  [16, 1, "16"],
  [17, 2, "17"],
  [18, 3, "18"],
  [18.01, 4, "18/50"],
  [18.51, 5, "18/75"],
  [18.76, 6, "18/90"],
  [18.91, 7, "18/99"],
  [18.999, 9, "18/00"],
  [19, 10, "19"],
  [20, 11, "20"],
  [21, 13, "21"],
  [22, 14, "22"],
  [23, 16, "23"],
  [24, 18, "24"],
  [25, 21, "25"],
];

/** Undefined for what is no AD&D Strength. */
export function strengthFromAdnd(written: string): number | undefined {
  const [, score, percent] = WRITTEN.exec(written) ?? [];
  if (score === undefined || Number(score) > 25 || (percent !== undefined && score !== "18")) return undefined;
  const place = Number(percent === undefined ? score : `18.${percent.endsWith("00") ? 999 : percent}`);
  const step = STEPS.findLast(([from]) => from <= place);
  return step && AVERAGE_ABILITY + step[1];
}

/** The highest AD&D Strength that is worth no more. */
export const strengthToAdnd = (strength: number): string =>
  STEPS.findLast(([, adjustment]) => AVERAGE_ABILITY + adjustment <= strength)?.[2] ?? "1";
