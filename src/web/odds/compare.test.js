import { expect, test } from "vitest";
import { compare } from "./compare.ts";

test("expressions share one scale, and a bad one spoils no other", () => {
  const { bands, answers } = compare(["2d6", "", "d4", "2d"]);
  expect([bands[0], bands.at(-1)]).toStrictEqual([
    [1, 1],
    [12, 12],
  ]);
  const [two, blank, four, bad] = answers;
  expect(["exactly", "at-least", "at-most"].map((reading) => Math.round(36 * two.column[reading][7]))).toEqual([
    5, 15, 26,
  ]);
  expect([four.column["at-least"][4], four.column["at-most"][11]]).toStrictEqual([0, 1]);
  expect([blank.column, blank.problem, bad.column, typeof bad.problem]).toEqual([
    undefined,
    undefined,
    undefined,
    "string",
  ]);
});

test("many totals go in bands that lose only the far tails, and a few far apart keep their own", () => {
  const { bands, answers } = compare(["1000d6"]);
  expect(bands.length).toBeLessThanOrEqual(120);
  expect(answers[0].column.exactly.reduce((sum, chance) => sum + chance)).toBeGreaterThan(0.9999);
  expect(compare(["d3*1000"]).bands.map(([from]) => from)).toStrictEqual([1000, 2000, 3000]);
});
