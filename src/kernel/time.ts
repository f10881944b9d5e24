import { counted, listed } from "./phrase.ts";

// Game time is whole seconds since the midnight before the campaign began.
export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const YEAR = 365 * DAY;

/** A stretch of game time, and how it was spent. */
export interface Span {
  readonly seconds: number;
  readonly resting: boolean;
}

const units = [
  ["year", YEAR],
  ["day", DAY],
  ["hour", HOUR],
  ["minute", MINUTE],
  ["second", 1],
] as const;

/** `1 day and 8 hours` */
export function spanText(seconds: number): string {
  const words: string[] = [];
  let left = seconds;
  for (const [unit, length] of units) {
    if (left >= length) words.push(counted(Math.floor(left / length), unit));
    left %= length;
  }
  return listed(words);
}

/** `Day 3, 21:40` */
export function timeText(time: number): string {
  const twoDigits = (value: number) => String(Math.floor(value)).padStart(2, "0");
  const day = (Math.floor(time / DAY) + 1).toLocaleString("en");
  return `Day ${day}, ${twoDigits((time % DAY) / HOUR)}:${twoDigits((time % HOUR) / MINUTE)}`;
}
