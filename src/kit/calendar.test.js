import fc from "fast-check";
import { expect, test } from "vitest";
import {
  ageAt,
  dateAt,
  dateText,
  moonAt,
  nextMonth,
  nextTurnOfDay,
  seasonAt,
  timeAt,
  timeText,
  usualMonths,
  yearsBefore,
} from "./calendar.ts";
import { copperFrom, moneyText } from "./money.ts";
import { DAY, HOUR, YEAR } from "./time.ts";

const times = fc.integer({ min: 0, max: 2000 * YEAR });

test("the campaign begins on a spring morning, at a new moon", () => {
  expect([timeText(8 * HOUR, usualMonths), seasonAt(0), moonAt(0)]).toStrictEqual([
    "1 April 1412, 08:00",
    "spring",
    "new moon",
  ]);
});

test("a date leads back to its own midnight, and the next month begins within 31 days", () => {
  fc.assert(
    fc.property(times, (time) => {
      expect(timeAt(dateAt(time))).toBe(time - (time % DAY));
      expect(dateAt(nextMonth(time)).day).toBe(1);
      expect(Math.ceil((nextMonth(time) - time) / DAY)).toBeOneOf(Array.from({ length: 31 }, (_, day) => day + 1));
    }),
  );
});

test("five seconds past 23:58:55 is 23:59, in a year before the campaign's first too", () => {
  const time = timeAt({ year: 1400, month: 1, day: 28 }) + DAY - 65;
  expect([0, 5, 65].map((seconds) => timeText(time + seconds, usualMonths))).toStrictEqual([
    "28 February 1400, 23:58",
    "28 February 1400, 23:59",
    "1 March 1400, 00:00",
  ]);
});

test("a leap year has each of its days once, in order", () => {
  const days = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31].flatMap((length, month) =>
    Array.from({ length }, (_, day) => `${day + 1} ${usualMonths[month]} 1416`),
  );
  const first = timeAt({ year: 1416, month: 0, day: 1 });
  expect(days.map((_, day) => dateText(first + day * DAY, usualMonths))).toStrictEqual(days);
});

test("dark and morning always lie ahead, within about a day", () => {
  fc.assert(
    fc.property(times, fc.constantFrom("dark", "morning"), (time, until) => {
      expect(nextTurnOfDay(time, until) - time).toSatisfy((wait) => wait > 0 && wait <= DAY + 3 * HOUR);
    }),
  );
});

test("a year has twelve or thirteen full moons", () => {
  expect(
    Array.from({ length: 365 }, (_, day) => moonAt(day * DAY)).filter((moon) => moon === "full moon"),
  ).toHaveLength(12);
});

test("an age goes up on the birthday", () => {
  const born = yearsBefore(8 * HOUR, 20);
  expect([0, 364, 365].map((days) => ageAt(days * DAY, born))).toStrictEqual([20, 20, 21]);
});

test("any sum reads back from its own words", () => {
  fc.assert(fc.property(fc.nat(), (copper) => copperFrom(moneyText(copper)) === copper));
});

test.each([
  ["2g 5s", 250],
  ["1,200 Gold and 3 copper coins", 120_003],
  ["1 500 gold,200 copper", 150_200],
  ["+１５ｇ", 1500],
  ["1,5000 gold", undefined],
  ["1.500 gold", undefined],
  ["2 gold -5 silver", undefined],
  ["12", undefined],
  ["2 gold and a goat", undefined],
  ["1.5 gold", undefined],
])("%j is %s copper", (typed, copper) => expect(copperFrom(typed)).toBe(copper));
