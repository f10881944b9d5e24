import { itemsIn, readNumber, wholeFrom } from "../numbers.ts";

export { decimalFrom, wholeFrom } from "../numbers.ts";

const LARGEST_COUNT = 9_999_999;

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

/** Two percentile dice that both show 0 make 100. */
export const facesFrom = (typed: string, notation: string): number[] =>
  itemsIn(typed).map((face) => (/^00?$/.test(face) && /d(100|%)/i.test(notation) ? 100 : wholeFrom(face, "Each face")));

/** For figures that follow the typing: 0 until it is a count. */
export function countSoFar(typed: string): number {
  const { value = 0 } = readNumber(typed, "whole");
  return value >= 0 && value <= LARGEST_COUNT ? value : 0;
}
