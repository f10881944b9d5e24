import fc from "fast-check";
import { expect, test } from "vitest";
import { roll } from "../roll.ts";
import { odds } from "./odds.ts";

const outOfFaces = new Error("Another face is needed.");

/** Rolls every run of faces through the real roller, up to `longest` dice. `cut` is the chance of needing more. */
function enumerated(notation, longest) {
  const distribution = {};
  let cut = 0;
  function follow(faces, chance) {
    let [used, wanted] = [0, undefined];
    const face = (lowest, highest) => {
      if (used < faces.length) return faces[used++];
      wanted = [lowest, highest];
      throw outOfFaces;
    };
    try {
      const { total } = roll(notation, { face });
      distribution[total] = (distribution[total] ?? 0) + chance;
    } catch (error) {
      if (!wanted) throw error;
      const [lowest, highest] = wanted;
      if (faces.length === longest) cut += chance;
      else for (let next = lowest; next <= highest; next++) follow([...faces, next], chance / (highest - lowest + 1));
    }
  }
  follow([], 1);
  return { distribution, cut };
}

const selections = fc.tuple(fc.constantFrom("kh", "kl", "dh", "dl"), fc.nat(3)).map((parts) => parts.join(""));
const bounded = fc.oneof(selections, fc.constantFrom("ro1", "ro>1", "ro<3"));
const endless = fc.oneof(selections, fc.constantFrom("!", "!", "rr1", "ro1"));
const terms = (modifiers, most) =>
  fc
    .tuple(
      fc.nat(most),
      fc.constantFrom("d2", "d3", "dF"),
      fc.array(modifiers, { maxLength: 3 }),
      fc.constantFrom("", "", "cs>=1", "cs=2"),
    )
    .map((parts) => parts.flat().join(""));

/** No total's chance can differ by more than what the enumeration cut off. */
function expectAgreement(notation, longest) {
  const { distribution, cut } = enumerated(notation, longest);
  const exact = odds(notation);
  const off = Object.keys({ ...distribution, ...exact.distribution }).map(
    (total) => (exact.distribution[total] ?? 0) - (distribution[total] ?? 0),
  );
  expect(Math.min(...off)).toBeGreaterThan(-1e-10);
  expect(off.reduce((sum, each) => sum + each) + (exact.leftover ?? 0)).toBeCloseTo(cut, 10);
  return { exact, totals: Object.keys(distribution).map(Number), cut };
}

test("keeping, dropping, rerolling once and counting agree with every run of faces", () => {
  const agrees = (notation) => {
    const { exact, totals, cut } = expectAgreement(notation, 8);
    if (cut === 0) expect([exact.min, exact.max]).toStrictEqual([Math.min(...totals), Math.max(...totals)]);
  };
  fc.assert(fc.property(terms(bounded, 4), agrees), { numRuns: 200 });
});

test("so do explosions and endless rerolls, as far as the runs are followed", () => {
  fc.assert(
    fc.property(terms(endless, 3), (notation) => {
      fc.pre(notation.split("!").length <= 2);
      expectAgreement(notation, 8);
    }),
    { numRuns: 120 },
  );
});

test("and so does arithmetic", () => {
  const operand = fc.oneof(
    fc.constantFrom("d4", "2d3kh1", "(d3*5)", "-d2", "3d2d1", "２ｄ２"),
    fc.integer({ min: 1, max: 9 }).map(String),
  );
  const operator = fc.constantFrom(
    "+",
    "-",
    "*",
    "/",
    " x ",
    " times ",
    " plus ",
    " minus ",
    " divided by ",
    "—",
    "＋",
  );
  const notations = fc.tuple(operand, operator, operand, operator, operand, fc.constantFrom("", " >= d4", " = 2"));
  fc.assert(fc.property(notations, (parts) => void expectAgreement(parts.join(""), 10)));
});

test.each([
  ["3 x (2d6+4)", 18, 48],
  ["3d6 x 100 gp", 300, 1800],
  ["1d6*1,000", 1000, 6000],
  ["4d6d1", 3, 18],
])("and %s, from %i to %i", (notation, min, max) => {
  expect(expectAgreement(notation, 4).exact).toMatchObject({ min, max });
});

test("explosions are followed to a stated depth, and the rest is reported", () => {
  expect(odds("d2!", { depth: 2 })).toMatchObject({
    distribution: { 1: 0.5, 3: 0.25, 5: 0.125 },
    max: 5,
    leftover: 0.125,
  });
  expect(odds("d6!")).toMatchObject({ depth: 15, mean: expect.closeTo(4.2, 9) });
});

test("far tails keep their precision", () => {
  const { distribution } = odds("100d6");
  expect([distribution[600] * 6 ** 100, distribution[101] * 6 ** 100]).toStrictEqual([
    expect.closeTo(1, 10),
    expect.closeTo(100, 8),
  ]);
  expect(odds("1000d6")).toMatchObject({ min: 1000, max: 6000, mean: expect.closeTo(3500, 8) });
  expect(odds("100d20kh50").mean + odds("100d20kl50").mean).toBeCloseTo(1050, 8);
});

test.each([
  ["10000d1000000", /limited to/],
  ["d1000000 * d1000000", /200,000,000 steps/],
  ["500d100kh250", /200,000,000 steps/],
  ["d6 + d6 * 1000000000", /2,000,000 possible totals/],
  ["d6 / (d2 - 1)", /divides by zero/],
])("%s is refused", (notation, message) => {
  expect(() => odds(notation)).toThrow(message);
});
