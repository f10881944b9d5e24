import fc from "fast-check";
import { expect, test } from "vitest";
import {
  ageAt,
  dateAt,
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
  ["12", undefined],
  ["2 gold and a goat", undefined],
  ["1.5 gold", undefined],
])("%j is %s copper", (typed, copper) => expect(copperFrom(typed)).toBe(copper));
