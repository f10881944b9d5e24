import { expect, test } from "vitest";
import { calculate } from "../src/library/calculate.ts";

const near = (figures) =>
  Object.fromEntries(Object.entries(figures).map(([key, value]) => [key, expect.closeTo(value, 12)]));

test("a contest of 60 against 50", () => {
  // Both succeed in 3,000 ways: 50 ties, 1,225 with the second higher, and 1,725 with the first.
  expect(calculate("roa.contest-odds", { a: 60, b: 50 })).toMatchObject(
    near({ a: 0.3 + 0.1725, b: 0.2 + 0.1225, tie: 0.005, neither: 0.2 }),
  );
});

test("a casting at 40, by a wizard, a priest and one who never stops", () => {
  const odds = (more) => calculate("roa.casting-odds", { chance: 40, ...more });
  // Of 36 miscasts one curses, and 11 have no power or no effect.
  expect(odds()).toMatchObject(
    near({ success: 0.4, abort: 0.1, miscast: 0.5, curse: 0.5 / 36, fizzle: 5.5 / 36, astray: 12 / 36 }),
  );
  expect(odds({ caster: "priest" })).toMatchObject(near({ curse: 0, fizzle: 6 / 36 }));
  expect(odds({ aborts: false })).toMatchObject(near({ abort: 0, miscast: 0.6, curse: 0.6 / 36 }));
});

test("an enchantment of three castings", () => {
  const miscast = 0.2 + 0.7 * 0.05 + 0.595 * 0.5;
  expect(calculate("roa.enchanting-odds", { chances: [70, 85, 40] })).toMatchObject({
    ...near({ success: 0.238, miscast, curse: miscast / 36 }),
    failsAt: [0.3, 0.105, 0.357].map((chance) => expect.closeTo(chance, 12)),
  });
});
