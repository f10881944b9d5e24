import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { examples } from "../../test/support/examples.js";
import { chanceAtMost, DiceError, roll, seededDice, withFaces } from "./index.ts";

const rollFaces = (notation, faces) => withFaces(faces, (dice) => roll(notation, dice));

test.each(examples("rolls.jsonl"))("known answer: $notation", ({ notation, dice, expect: wanted }) => {
  const run = () => (dice ? rollFaces(notation, dice) : roll(notation));
  if (wanted === "refused") expect(run).toThrow(DiceError);
  else expect(run()).toMatchObject(wanted);
});

test.each([
  ["4dF", [-1, 0, 1, 1], 1],
  ["4 D 6 KH 3", [1, 2, 3, 4], 9],
  ["4d6dh", [6, 1, 2, 3], 6],
  ["2d6!", [6, 3, 6, 1], 16],
  ["2d6!kh2", [6, 3, 5], 11],
  ["2d6kh1!", [6, 6, 2], 8],
  ["2d6ro1", [1, 4, 1], 5],
  ["3d6cs6", [6, 5, 6], 2],
  ["-1d6/2", [3], -2],
  ["2*(1d4+1)-3", [2], 3],
  ["(1d20>=15)*2d6", [15, 2, 3], 5],
  ["1d6\u00a0+\t1", [1], 2],
  ["3 x (2d6+4)", [1, 2], 21],
  ["3d6 times 10", [1, 2, 3], 60],
  ["3d6 x 100 gp", [1, 2, 3], 600],
  ["3d6X100gp", [1, 2, 3], 600],
  ["2dFx10", [1, 1], 20],
  ["1d6*1,000", [4], 4000],
  ["1d6 + 1,234,567", [1], 1_234_568],
  ["d10,000", [10_000], 10_000],
  ["4d6d1", [2, 6, 1, 5], 13],
  ["5D6D2 + 1", [2, 6, 1, 5, 3], 15],
  ["4d6dh1", [2, 6, 1, 5], 8],
  ["2d6 plus 3 times 2 minus d4", [1, 2, 4], 5],
  ["2d6 Divided  by 2", [3, 4], 3],
  ["1d6-dFkh", [3, 1], 2],
  ["2d6 — 1", [3, 4], 6],
  ["2d6 ー 1", [3, 4], 6],
  ["1d6 ✖️ 2", [3], 6],
  ["（２ｄ６＋３）＊２", [3, 4], 20],
  ["٢d٦", [3, 4], 7],
])("%s on %j is %i", (notation, faces, total) => {
  expect(rollFaces(notation, faces).total).toBe(total);
});

test.each([
  ["2d6 kill it", "kill it"],
  ["1d6 damage", "damage"],
  ["1d6 + 2 d-day", "d-day"],
  ["1d20 rope", "rope"],
  ["1d20 attack with a +1 sword", "attack with a +1 sword"],
  ["1d8[cut] + 1d6 [fire]", "cut, fire"],
  ["3d6 x 100 gp", "gp"],
  ["1d6 xp", "xp"],
  ["1d6 x-ray", "x-ray"],
  ["1d4 times a day", "times a day"],
  ["1d6 plus poison", "plus poison"],
  ["1d20 — 2nd try", "— 2nd try"],
  ["1d20 vs DC 15", "vs DC 15"],
  ["1d20 drop the rope", "drop the rope"],
  ["8d6 save for 1/2 damage", "save for 1/2 damage"],
  ["1d20 level-2 spell", "level-2 spell"],
  ["1d8 [or 1d10 + 2]", "or 1d10 + 2"],
  ["２ｄ６　ウォリアー２（火）", "ウォリアー２（火）"],
])("%s is labelled %s", (notation, label) => {
  expect(roll(notation).label).toBe(label);
});

test.each([
  ["1d6r1", /"ro".*"rr"/],
  ["1d8 slashing + 1d6 fire", /square brackets/],
  ["1d6 + 2 fire + 1d4 cold", /"fire \+ 1d4 cold" holds more dice/],
  ["2d6 and 1d4", /more dice/],
  ["3 (2d6+4)", /more dice/],
  ["2d6 fire + 3 cold", /"fire \+ 3 cold" looks like arithmetic/],
  ["2d6 fire x2", /arithmetic/],
  ["2d6 and 3", /arithmetic/],
  ["2d6 ^ 2", /arithmetic/],
  ["2d6 (+2)", /arithmetic/],
  ["3d6 times ten", /arithmetic/],
  ["2d6 doubled", /arithmetic/],
  ["1d20 attack >= 15", /arithmetic/],
  ["4d6 drop lowest", /dl1 to drop/],
  ["2d6 3", /sign .* at "3"/],
  ["2d6 d4", /sign/],
  ["1d6²", /sign/],
  ["2d6d8", /drop every die/],
  ["1d6x", /"!" explodes/],
  ["1d20 - STR", /number after the minus/],
  ["1d6 * 1.000", /1500 or 1,500/],
  ["1d6 * 1,00", /1500 or 1,500/],
  ["1d6,100", /1500 or 1,500/],
  ["1d6 * 1.5", /whole numbers/],
  ["(1d6", /"\)"/],
  ["", /Say what to roll/],
  ["1+".repeat(500) + "1", /1,000 characters/],
  ["(".repeat(33) + "1" + ")".repeat(33), /32 levels/],
  ["10000d2!", /10,000 dice/],
  ["6000d6+6000d6", /10,000 dice/],
  ["d1000001", /1,000,000 sides/],
  ["99999999999*99999999999", /too large/],
])("%s is refused with its cause", (notation, message) => {
  expect(() => roll(notation)).toThrow(message);
});

test("rolls at the limits are made", () => {
  expect(roll("10000d1").total).toBe(10_000);
  expect(roll("(".repeat(32) + "1" + ")".repeat(32)).total).toBe(1);
  expect(rollFaces("d1000000", [1_000_000]).total).toBe(1_000_000);
});

test("the working shows which faces counted", () => {
  expect(rollFaces("4d6kh3 + 1", [2, 6, 1, 5]).working).toBe("4d6kh3 [2, 6, (1), 5] + 1");
});

test("typed faces must be exactly those that the roll uses", () => {
  expect(() => rollFaces("2d6", [1])).toThrow(/another face/);
  expect(() => rollFaces("1d6", [1, 2])).toThrow(/only 1/);
});

test("seeded dice repeat, and show every face about equally often", () => {
  const { faces } = roll("6000d6", seededDice("mill"));
  expect(roll("6000d6", seededDice("mill")).faces).toStrictEqual(faces);
  expect(roll("6000d6", seededDice("race")).faces).not.toStrictEqual(faces);
  for (const face of [1, 2, 3, 4, 5, 6]) {
    expect(Math.abs(faces.filter((rolled) => rolled === face).length - 1000)).toBeLessThan(120);
  }
});

test("the chance of a sum", () => {
  expect([chanceAtMost(1, 100, 140), chanceAtMost(1, 20, -3)]).toStrictEqual([1, 0]);
  expect(chanceAtMost(3, 6, 4)).toBeCloseTo(4 / 216, 12);
});

describe("properties", () => {
  const modifier = fc.constantFrom("kh2", "kl", "k3", "dl1", "dh", "!", "ro<2", "rr1");
  const term = fc
    .tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 2, max: 20 }), fc.array(modifier, { maxLength: 2 }))
    .map(([count, sides, modifiers]) => [`${count}`, "d", `${sides}`, ...modifiers]);
  const { tokens } = fc.letrec((tie) => ({
    tokens: fc.oneof(
      { depthSize: "small" },
      term,
      fc.nat(50).map((number) => [`${number}`]),
      fc.tuple(tie("tokens"), fc.constantFrom("+", "-", "*"), tie("tokens")).map(([a, sign, b]) => [...a, sign, ...b]),
      tie("tokens").map((inner) => ["(", ...inner, ")"]),
    ),
  }));

  test("any text is rolled or refused plainly", () => {
    const soup = fc.string({
      unit: fc.constantFrom(..."0123456789dDfF%khlrocs!<>=+-*/()[] ×−x.é,—２＋", " times ", " plus ", ",000"),
    });
    fc.assert(
      fc.property(fc.oneof(soup, fc.string({ unit: "binary" })), (text) => {
        let total;
        try {
          total = roll(text, seededDice(text)).total;
        } catch (error) {
          return error instanceof DiceError;
        }
        return Number.isSafeInteger(total);
      }),
      { numRuns: 3000 },
    );
  });

  test("letter case and spacing change nothing", () => {
    fc.assert(
      fc.property(tokens, fc.string(), (parts, seed) => {
        const { total, faces } = roll(parts.join(""), seededDice(seed));
        expect(roll(` ${parts.join("  ").toUpperCase()} `, seededDice(seed))).toMatchObject({ total, faces });
      }),
    );
  });

  const spellings = {
    "+": ["+", " plus ", "＋"],
    "-": ["-", " minus ", "−", "–", "—", "－"],
    "*": ["*", "x", " X ", "×", " times ", " multiplied by ", "＊"],
  };
  const fullWidth = (text) => text.replace(/[!-~]/g, (each) => String.fromCharCode(each.charCodeAt(0) + 0xfee0));

  test("nor does any spelling of a sign, or full-width typing", () => {
    fc.assert(
      fc.property(tokens, fc.infiniteStream(fc.nat()), fc.string(), (parts, picks, seed) => {
        const spelt = parts.map((part) => spellings[part]?.[picks.next().value % spellings[part].length] ?? part);
        const { total, faces } = roll(parts.join(""), seededDice(seed));
        for (const notation of [spelt.join(" "), fullWidth(spelt.join(" "))]) {
          const rolled = roll(notation, seededDice(seed));
          expect([rolled.total, rolled.faces, rolled.label]).toStrictEqual([total, faces, undefined]);
        }
      }),
      { numRuns: 500 },
    );
  });

  test("arithmetic after a label is never lost in it", () => {
    const sign = fc.constantFrom(...Object.values(spellings).flat(), "/", "÷", " divided by ");
    const [label, after] = [fc.constantFrom("fire", "to hit", "(cold)", "火"), fc.constantFrom("", " cold")];
    fc.assert(
      fc.property(tokens, label, sign, tokens, after, (first, words, between, second, last) => {
        const notation = `${first.join("")} ${words} ${between} ${second.join("")}${last}`;
        expect(() => roll(notation)).toThrow(/square brackets/);
      }),
      { numRuns: 500 },
    );
  });

  test("a number is the same with its thousands marked", () => {
    fc.assert(fc.property(fc.maxSafeNat(), (number) => roll(number.toLocaleString("en")).total === number));
  });

  test("a roll's faces, typed back in, give the same roll", () => {
    fc.assert(
      fc.property(tokens, fc.string(), (parts, seed) => {
        const first = roll(parts.join(""), seededDice(seed));
        expect(rollFaces(parts.join(""), first.faces)).toStrictEqual(first);
      }),
    );
  });

  test("keeping the highest adds up the top of the sorted faces", () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 1, max: 8 }), { minLength: 1 }), fc.nat(12), (faces, keep) => {
        const top = faces.toSorted((a, b) => b - a).slice(0, keep);
        expect(rollFaces(`${faces.length}d8kh${keep}`, faces).total).toBe(top.reduce((a, b) => a + b, 0));
      }),
    );
  });
});
