import { DAY, HOUR, MINUTE } from "./time.ts";

// The calendar is our own world's, with its leap years, so that `Date` does the arithmetic.
const FIRST_DAY = Date.UTC(1412, 3, 1);

export const usualMonths: readonly string[] =
  "January February March April May June July August September October November December".split(" ");

export interface CalendarDate {
  readonly year: number;
  /** From 0. */
  readonly month: number;
  readonly day: number;
}

export function dateAt(time: number): CalendarDate {
  const date = new Date(FIRST_DAY + 1000 * time);
  return { year: date.getUTCFullYear(), month: date.getUTCMonth(), day: date.getUTCDate() };
}

/** The midnight that begins a date. A month past the twelfth runs on into the next year. */
export const timeAt = ({ year, month, day }: CalendarDate): number =>
  (new Date(0).setUTCFullYear(year, month, day) - FIRST_DAY) / 1000;

export function nextMonth(time: number): number {
  const { year, month } = dateAt(time);
  return timeAt({ year, month: month + 1, day: 1 });
}

export function yearsBefore(time: number, years: number): number {
  const date = dateAt(time);
  return timeAt({ ...date, year: date.year - years });
}

export function ageAt(time: number, born: number): number {
  const years = dateAt(time).year - dateAt(born).year;
  return yearsBefore(time, years) >= born ? years : years - 1;
}

/** `3 April 1412` */
export function dateText(time: number, months: readonly string[]): string {
  const { year, month, day } = dateAt(time);
  return `${day} ${months[month] ?? ""} ${year}`;
}

const twoDigits = (value: number) => String(Math.floor(value)).padStart(2, "0");

/** `21:40` */
export function hourText(time: number): string {
  // Times before the campaign's first day are negative, and so is their remainder.
  const sinceMidnight = time - DAY * Math.floor(time / DAY);
  return `${twoDigits(sinceMidnight / HOUR)}:${twoDigits((sinceMidnight % HOUR) / MINUTE)}`;
}

export const timeText = (time: number, months: readonly string[]): string =>
  `${dateText(time, months)}, ${hourText(time)}`;

const daylight = {
  winter: { morning: 8, dark: 17 },
  spring: { morning: 6, dark: 20 },
  summer: { morning: 5, dark: 22 },
  autumn: { morning: 7, dark: 19 },
};

export function seasonAt(time: number): keyof typeof daylight {
  const { month } = dateAt(time);
  if (month < 2 || month === 11) return "winter";
  return month < 5 ? "spring" : month < 8 ? "summer" : "autumn";
}

/** The next time that it grows dark, or light. */
export function nextTurnOfDay(time: number, until: "dark" | "morning"): number {
  const on = (midnight: number) => midnight + HOUR * daylight[seasonAt(midnight)][until];
  const midnight = time - (time % DAY);
  return on(midnight) > time ? on(midnight) : on(midnight + DAY);
}

export const isDark = (time: number): boolean => nextTurnOfDay(time, "morning") < nextTurnOfDay(time, "dark");

const LUNAR_MONTH = 29.53;

const quarters = [
  ["new moon", "waxing crescent"],
  ["first quarter", "waxing gibbous"],
  ["full moon", "waning gibbous"],
  ["last quarter", "waning crescent"],
] as const;

export type Moon = (typeof quarters)[number][number];

/** The campaign begins at a new moon. Each quarter has its name for one day. */
export function moonAt(time: number): Moon {
  const passed = (day: number) => Math.floor((4 * day) / LUNAR_MONTH);
  const today = Math.floor(time / DAY);
  const [turning, after] = quarters[passed(today) % 4] ?? quarters[0];
  return passed(today) > passed(today - 1) ? turning : after;
}
