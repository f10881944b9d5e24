import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse } from "../src/dice/index.ts";
import { Refused } from "../src/kit/refusal.ts";
import { convert } from "../src/library/convert.ts";

const read = (file) => readFileSync(new URL(`./examples/imports/${file}`, import.meta.url), "utf8");
const known = Object.entries(JSON.parse(read("expected.json")));
const withoutCase = (creature) => ({ ...creature, ...(creature.name && { name: creature.name.toLowerCase() }) });

function convertOrRefuse(text) {
  try {
    return convert(text);
  } catch (error) {
    if (error instanceof Refused) return { creatures: [] };
    throw error;
  }
}

test.each(known)("known answer: %s", (file, { creatures, quiet, mustWarn }) => {
  const conversion = convert(read(file));
  if (creatures) expect(conversion.creatures.map(withoutCase)).toMatchObject(creatures.map(withoutCase));
  if (quiet) expect(conversion.warnings).toEqual([]);
  if (mustWarn) expect(conversion.warnings).not.toEqual([]);
  expect(conversion).toMatchObject({ spells: [], maps: [] });
});

describe("text as people save it", () => {
  test.each([
    ["a byte order mark", (text) => `\ufeff${text}`],
    ["Windows line ends", (text) => text.replaceAll("\n", "\r\n")],
    ["old Mac line ends", (text) => text.replaceAll("\n", "\r")],
    ["non-breaking spaces", (text) => text.replaceAll(" ", "\u00a0")],
    ["en dashes", (text) => text.replaceAll("-", "–")],
    ["tabs for gaps", (text) => text.replace(/ {2,}/g, "\t")],
    ["tabs after colons", (text) => text.replaceAll(": ", ":\t")],
    ["trailing spaces", (text) => text.replaceAll("\n", "  \n")],
    ["terminal colours", (text) => text.replace(/^.+$/gm, "\u001b[32m$&\u001b[0m")],
    ["indentation", (text) => text.replace(/^/gm, "    ")],
    ["a quotation", (text) => text.replace(/^/gm, "> ")],
  ])("%s", (_, change) => {
    for (const [file] of known) expect(convert(change(read(file))), file).toEqual(convert(read(file)));
  });

  test("a run-in line may wrap at any space", () => {
    const line =
      "AC 4 (6 from behind); MV 12; HD 3 + 1; hp 17; THAC0 17; #AT 3; Dmg 1-4 / 1-4 / 2-8 or by weapon; MR 5%.";
    const wanted = convert(`Eel Hag: ${line}`);
    for (const { index } of line.matchAll(/ /g)) {
      const wrapped = `Eel Hag: ${line.slice(0, index)}\n${line.slice(index + 1)}`;
      expect(convert(wrapped), wrapped).toEqual(wanted);
    }
  });

  test("all the examples in one file give the same creatures as each alone", () => {
    const texts = known.map(([file]) => read(file));
    expect(convert(texts.join("\n\n")).creatures).toEqual(texts.flatMap((text) => convert(text).creatures));
  });
});

describe("refusals", () => {
  test.each(["", "The door is AC 5 and opens inward.", "Damage: 2d6\nRange: 60 yards"])("no creature in %j", (text) =>
    expect(() => convert(text)).toThrow(expect.objectContaining({ name: "Refused", code: "no-creature" })),
  );

  test("size is counted in bytes", () => {
    expect(() => convert("é".repeat(3_000_000))).toThrow("over 5 MB");
  });
});

describe("properties", () => {
  const between = (min, max) => fc.integer({ min, max });
  const blow = fc.tuple(between(1, 6), between(2, 12)).map(([dice, sides]) => `${dice}d${sides}`);
  const creature = fc.record({
    armorClass: between(-10, 10),
    hitDice: between(1, 20),
    hitDicePlus: between(0, 9),
    thac0: between(1, 20),
    damage: fc.array(blow, { minLength: 1, maxLength: 4 }),
  });
  const values = ({ armorClass, hitDice, hitDicePlus, thac0, damage }) => [
    armorClass,
    hitDicePlus ? `${hitDice}+${hitDicePlus}` : hitDice,
    thac0,
    damage.length,
    damage.join("/"),
  ];
  const SHORT = ["AC", "HD", "THAC0", "#AT", "Dmg"];
  const LONG = ["Armor Class", "Hit Dice", "THAC0", "No. of Attacks", "Damage/Attack"];
  const listed = (labels, colon, comma) => (rows) =>
    rows.map((row) => `Newt\n${labels.map((label, i) => label + colon + row[i]).join(comma)}`).join("\n");
  const columns = (gap) => (rows) =>
    `Newt\n${LONG.map((label, i) => [label, ...rows.map((row) => row[i])].join(gap)).join("\n")}`;
  const roster = (rows) =>
    [["Monster", ...SHORT], ...rows.map((row) => ["Newt", ...row])].map((row) => row.join("\t")).join("\n");
  const layout = fc.constantFrom(
    listed(SHORT, " ", "; "),
    listed(SHORT, " ", ", "),
    listed(SHORT, " ", " "),
    listed(SHORT, ": ", "\n"),
    listed(LONG, ": ", "\n"),
    listed(LONG, "\n", "\n"),
    columns("\t"),
    columns(" "),
    roster,
  );

  test("what is written in any layout is read back", () => {
    fc.assert(
      fc.property(fc.array(creature, { minLength: 1, maxLength: 3 }), layout, (creatures, write) => {
        const conversion = convert(write(creatures.map(values)));
        const wanted = creatures.map((one) => ({ ...one, attacks: one.damage.length }));
        expect(conversion.creatures.map(({ adnd }) => adnd)).toEqual(wanted);
        expect(conversion.warnings).toEqual([]);
      }),
      { numRuns: 300 },
    );
  });

  test("garbled values give finite figures and dice that can be rolled", () => {
    const scrap = fc.constantFrom(..."0 1 2 12 999999999999 d - + / ( ) [ ] x , ; ½ or hp bite".split(" "), " ", "\n");
    const garbled = fc.array(scrap, { maxLength: 9 }).map((scraps) => scraps.join(""));
    fc.assert(
      fc.property(fc.array(garbled, { minLength: 5, maxLength: 5 }), layout, (row, write) => {
        for (const { skill, armor, health, adnd } of convertOrRefuse(write([row])).creatures) {
          expect([skill, armor, health, adnd.attacks ?? 0].every(Number.isFinite)).toBe(true);
          for (const notation of adnd.damage) parse(notation);
        }
      }),
      { numRuns: 500 },
    );
  });
});
