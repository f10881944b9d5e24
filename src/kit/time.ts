import { counted, listed } from "./phrase.ts";

// Game time is whole seconds since the midnight before the campaign began.
export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const YEAR = 365 * DAY;

/** `resting` is sleep and bed rest. In `routine` time each character follows their own. */
export const waysToSpend = ["adventuring", "resting", "routine"] as const;

/** An amount of game time, and how it is spent. */
export interface Span {
  readonly seconds: number;
  readonly spent: (typeof waysToSpend)[number];
}

/** The part of a span between one thing due and the next. */
export interface Stretch extends Span {
  readonly from: number;
  /** The span is a day or more, so there is a night's sleep before each dawn in it. */
  readonly overnight: boolean;
}

/** How often the clock reaches an hour of the day in a stretch. */
export const timesPast = ({ from, seconds }: Stretch, hour: number): number =>
  Math.floor((from + seconds - hour * HOUR) / DAY) - Math.floor((from - hour * HOUR) / DAY);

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
