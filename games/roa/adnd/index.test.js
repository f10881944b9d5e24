import fc from "fast-check";
import { expect, test } from "vitest";
import { spellSchema } from "../magic/spell.ts";
import { Refused } from "../../../src/kit/refusal.ts";
import { convert } from "../../../src/library/convert.ts";

function convertOrRefuse(text) {
  try {
    return convert(text);
  } catch (error) {
    if (error instanceof Refused) return { spells: [], characters: [], treasure: [] };
    throw error;
  }
}

const SCRAPS = [
  ..."0 1 2 18/00 1/0 0d0 999999999999 d - + / ( ) x , ; : ½ \" ' . per level rounds yards creatures gp worth each".split(
    " ",
  ),
  ...[" ", "\n", "\n\n", "\t", "\ud83d", "Range: ", "Duration: ", "Level: ", "(Evocation)", "Str 9 ", "F6", "mage "],
];
const garbled = fc.array(fc.constantFrom(...SCRAPS), { maxLength: 8 }).map((scraps) => scraps.join(""));
const filledIn = (labels) =>
  fc
    .array(garbled, { minLength: labels.length, maxLength: labels.length })
    .map((values) => labels.map((label, at) => label + values[at]).join("\n"));
const isCount = (number) => Number.isSafeInteger(number) && number >= 0;

test("however garbled a spell is, it fits the game's format", () => {
  const labels = ["", "Level: ", "Range: ", "Duration: ", "Casting Time: ", "Area of Effect: ", "Components: ", ""];
  fc.assert(
    fc.property(filledIn(labels), (text) => {
      for (const { entry } of convertOrRefuse(text).spells) expect(spellSchema.safeParse(entry).error).toBeUndefined();
    }),
    { numRuns: 1000 },
  );
});

test("garbled characters and treasure have whole figures", () => {
  const labels = [
    "",
    "Class: ",
    "Level: ",
    "Str 1",
    "Dex 1",
    "Con 1",
    "Int 1",
    "Wis 1",
    "AC ",
    "THAC0 ",
    "\n5",
    "9 gp",
  ];
  fc.assert(
    fc.property(filledIn(labels), (text) => {
      const { characters, treasure } = convertOrRefuse(text);
      const figures = [
        ...characters.flatMap(({ abilities, health, purse }) => [...Object.values(abilities), health, purse]),
        ...treasure.flatMap(({ purse, valuables }) => [purse, ...valuables.map(({ price }) => price)]),
      ];
      expect(figures.filter((figure) => !isCount(figure))).toEqual([]);
    }),
    { numRuns: 1000 },
  );
});

test("no long run of scraps holds a reader up", { timeout: 60_000 }, () => {
  const frames = [
    (run) => `${run}\nRange: ${run}\nDuration: 1 turn\n${run}`,
    (run) => `${run}\nStr 9 Dex 9 Con 9 Int 9 Wis 9\nGear: ${run} 5 gp`,
  ];
  fc.assert(
    fc.property(garbled, fc.constantFrom(...frames), (scraps, frame) => {
      const text = frame(scraps.repeat(40_000 / (scraps.length + 1)));
      const before = process.cpuUsage();
      convertOrRefuse(text);
      expect(process.cpuUsage(before).user).toBeLessThan(2_000_000);
    }),
    { numRuns: 40, endOnFailure: true },
  );
});
