import { describe, expect, test } from "vitest";
import { readCreatures } from "./read.ts";
import { plainText } from "./text.ts";

const STANDARD = { "Armor Class": "5", "Hit Dice": "2", "No. of Attacks": "1", Damage: "1d6" };

function read(values) {
  const lines = Object.entries({ ...STANDARD, ...values }).filter(([, value]) => value !== null);
  const { creatures, warnings } = readCreatures(
    plainText(["Newt", ...lines.map((line) => line.join(": "))].join("\n")),
  );
  expect(creatures).toHaveLength(1);
  return { ...creatures[0], warnings };
}

test.each([
  ["6 (10)", 6, 0],
  ["−3", -3, 0],
  ["6 [14]", 6, 0],
  ["14 [6]", 6, 0],
  ["3/7", 3, 0],
  ["Body 2, head 4", 2, 0],
  ["5 (AC 3 with shield)", 5, 0],
  ["15 (11)", 5, 1],
  ["Varies", null, 1],
])("Armor Class %s", (value, armorClass, warnings) => {
  const creature = read({ "Armor Class": value });
  expect(creature.adnd.armorClass).toBe(armorClass);
  expect(creature.warnings).toHaveLength(warnings);
});

test.each([
  ["½", 0.5, 0, 11, 5],
  ["1½", 1.5, 0, 13, 20],
  ["1-1", 1, -1, 11, 10],
  ["1d8-1 hit points", 1, -1, 11, 10],
  ["1", 1, 0, 12, 15],
  ["1 + 1", 1, 1, 13, 20],
  ["4-6", 4, 0, 18, 35],
  ["4+1 to 6+1", 4, 1, 19, 35],
  ["8***", 8, 0, 26, 50],
  ["9 (40 hp)", 9, 0, 28, 50],
  ["12 + 2-7 hit points", 12, 4, 38, 65],
  ["20", 20, 0, 50, 75],
  ["1-4 hp", null, 0, 11, 5],
  ["45 hit points", null, 0, 30, 60],
  ["7th level", null, 0, 24, 45],
])("Hit Dice %s", (value, hitDice, hitDicePlus, health, skill) => {
  expect(read({ "Hit Dice": value })).toMatchObject({ health, skill, adnd: { hitDice, hitDicePlus }, warnings: [] });
});

test.each([
  ["17", 17],
  ["13 [+6]", 13],
  ["5-6 HD: 15\n  7-8 HD: 13", 15],
  ["2 Hit Dice: 19\n  3 Hit Dice: 17", 19],
  ["17 (4 HD), 15 (5 HD)", 17],
  ["4 HD 17\n  5 HD 15", 17],
  ["N/A", null],
])("THAC0 %j", (value, thac0) => {
  expect(read({ THAC0: value })).toMatchObject({ adnd: { thac0 }, warnings: [] });
});

describe("attacks and damage", () => {
  test.each([
    ["1", "2-8", 1, "2d4"],
    ["1", "2-7", 1, "1d6+1"],
    ["1", "0-3", 1, "1d4-1"],
    ["1", "4-24 (4d6)", 1, "4d6"],
    ["1", "3-12 (1d10+2)", 1, "1d10+2"],
    ["1", "4 - 40+8 or 1-10", 1, "4d10+8"],
    ["1", "d6", 1, "1d6"],
    ["1", "1d8 + 1d6 fire", 1, "1d8"],
    ["1", "1 + poison", 1, "1"],
    ["1", "By weapon +2", 1, ""],
    ["1", "By weapon (1-8)", 1, "1d8"],
    ["1", "1-6, plus 1-4 acid", 1, "1d6"],
    ["0", "0", 0, ""],
    ["Nil", "Nil", 0, ""],
    ["3/2", "1-8", 1.5, "1d8"],
    ["2/round", "1-4/1-4", 2, "1d4 1d4"],
    ["3 or 1", "1/1/1-2 or by weapon", 3, "1 1 1d2"],
    ["3 + special", "1-3 (x2)/1-6", 3, "1d3 1d3 1d6"],
    ["3", "1d4x2, 2d4", 3, "1d4 1d4 2d4"],
    ["2", "1-6 each", 2, "1d6 1d6"],
    ["2 claws, 1 bite", "1d4 claw, 1d8 bite", 3, "1d4 1d4 1d8"],
    ["2 claws/1 bite + hug", "1d4/1d8 + 2d6", 3, "1d4 1d4 1d8"],
    ["2 claws/1 bite", "1d6/1d6/1d10", 3, "1d6 1d6 1d10"],
    ["1 bite or 1 weapon", "1d4 bite, 1d6 or by weapon", 1, "1d4"],
    ["2 claws, 1 bite + hug", "1d4 claw, 1d6 bite, 2d6 hug", 3, "1d4 1d4 1d6 2d6"],
    ["1 bite, 1 sting", "1d6 bite + 1d4 sting", 2, "1d6 1d4"],
    ["2 to 5 bites", "1d10 per bite", 2, "1d10 1d10"],
    ["claw/claw/bite", "1-2/1-2/1-4", 3, "1d2 1d2 1d4"],
    ["Two fists (2d8)", null, 2, "2d8 2d8"],
    ["3 (1/1/1d2)", null, 3, "1 1 1d2"],
    ["1 bite (1d3) and 1 sting (poison)", null, 2, "1d3"],
    ["1 bite (1d6 piercing and 2d4 poison)", null, 1, "1d6"],
    ["[2 × claw (1d4), 1 × bite (2d4)] or 6 × spike (1d6)", null, 3, "1d4 1d4 2d4"],
    ["1d6 or by weapon", null, 1, "1d6"],
    ["1-6 or by weapon", null, 1, "1d6"],
  ])("%s doing %s", (routine, written, attacks, damage) => {
    const { adnd, warnings } = read({ "No. of Attacks": routine, Damage: written });
    expect([adnd.attacks, adnd.damage.join(" "), warnings]).toEqual([attacks, damage, []]);
  });

  test.each(["8-2", "1d0", "99999d6", "1d4x500"])("damage of %s is left out with a warning", (written) => {
    const { adnd, warnings } = read({ Damage: written });
    expect([adnd.damage, warnings]).toEqual([[], [expect.stringContaining(written)]]);
  });
});

test("magic resistance becomes magic defense, and what has no number becomes a note", () => {
  const creature = read({ "Magic Resistance": "25%", "Special Attacks": "Poison", "Special Defenses": "Nil" });
  expect(creature.magicDefense).toBe(125);
  expect(creature.notes).toEqual([expect.stringContaining("THAC0 16"), "Special attacks: Poison"]);
});
