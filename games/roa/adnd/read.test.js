import { expect, test } from "vitest";
import { readCreatures as readPlain } from "./read.ts";
import { plainText } from "./text.ts";

const readCreatures = (text) => readPlain(plainText(text));

const summary = ({ name, adnd }) => `${name}: ${adnd.armorClass} ${adnd.hitDice} ${adnd.damage.join("/")}`.trim();

test.each([
  [
    "lists in brackets within a sentence",
    "The hall is cold. Two guards (AC 5; HD 1; hp 4; #AT 1; D 1-8) and 3 hounds (AC 7; HD 2; D 2-8) wait here.",
    ["guards: 5 1 1d8", "hounds: 7 2 2d4"],
  ],
  [
    "names at the end of a sentence's run-up",
    "They dice with their chief, Grust (AC 3; HD 4) and a wolf (AC 7; HD 2). Outside sits an old man with a lantern (AC 9; HD 1).",
    ["Grust: 3 4", "wolf: 7 2", "old man with a lantern: 9 1"],
  ],
  [
    "names that only look like a sentence",
    "Keeper of the Gate (AC 2; HD 7). One Eye (AC 5; HD 3). Giant rat, Sumatran: AC 7; HD 1",
    ["Keeper of the Gate: 2 7", "One Eye: 5 3", "Giant rat, Sumatran: 7 1"],
  ],
  ["an unknown label before the first", "Newt\nHerd: 1d6   Armor Class: 7\nHit Dice: 1", ["Newt: 7 1"]],
  [
    "lines that follow each other without a full stop",
    "Newt: AC 7, HD 1, Dmg 1-3\n6 Toll Keepers [Night Watch]. AL LE; hp 4; AC 5; HD 2; Dmg 1-8",
    ["Newt: 7 1 1d3", "Toll Keepers [Night Watch]: 5 2 1d8"],
  ],
  ["Intelligence first", "Newts (6): Int Low; AL N; AC 7; HD 1; Dmg 1-3", ["Newts: 7 1 1d3"]],
  ["attacks without a label", "Newt: AC7[12],HD1,2×claw(1d2)/tail(1d6),THAC0 19", ["Newt: 7 1 1d2/1d2"]],
  ["a name in quotes", '"Newt" AC: 7 HD: 1', ["Newt: 7 1"]],
  ["lower case", "newt: ac 7; hd 1; dmg 1-3", ["newt: 7 1 1d3"]],
  ["no spaces after labels", "Newt (AC7, HD1+1, hp5, #AT1, D1-3)", ["Newt: 7 1 1d3"]],
  ["a name on the line above", "Newt\nAC 7; HD 1 (hp 4); Dmg 1-3", ["Newt: 7 1 1d3"]],
  ["a name with its own label", "Name: Newt\nAC: 7\nHD: 1\nName: Eft\nAC: 6\nHD: 2", ["Newt: 7 1", "Eft: 6 2"]],
  ["bold labels in a list", "## Newt\n- **Armor Class:** 7\n- **Hit Dice:** 1\n- **Damage:** 1d3", ["Newt: 7 1 1d3"]],
  ["dotted leaders", "NEWT\n====\nARMOR CLASS.....7\nHIT DICE........1\nDAMAGE..........1-3", ["NEWT: 7 1 1d3"]],
  ["two labels to a line", "Newt\nArmor Class: 7   Hit Dice: 1\nTHAC0: 19   Damage: 1-3", ["Newt: 7 1 1d3"]],
  ["double spacing", "Newt\n\nArmor Class:\n\n7\n\nHit Dice:\n\n1\n\nDamage:\n\n1-3", ["Newt: 7 1 1d3"]],
  [
    "a description between the name and the statistics",
    "Newt\nA slimy thing that lives under the mill and\nseldom comes out.\n\nArmor Class 7 [12]\nHit Dice 1 (4hp)\nAttacks bite (1d3)",
    ["Newt: 7 1 1d3"],
  ],
  [
    "prose after the block",
    "Newt\nArmor Class: 7\nHit Dice: 1\nDamage: 1-3\nThey come in bands of 2-12. Damage from fire is doubled.\nThe chief is AC 4.",
    ["Newt: 7 1 1d3"],
  ],
  ["a room's treasure before the next creature", "Treasure: 20 gp\nNewt: AC 7; HD 1; Dmg 1-3", ["Newt: 7 1 1d3"]],
  [
    "columns that have lost their gaps",
    "OTTER\nRIVER SEA\nARMOUR CLASS 7 [13] 5 [15]\nHIT DICE 9 hp 3+1\nMELEE ATTACKS 1 bite 1d4 2 claws (1d2), 1 bite\n(1d6)",
    ["OTTER, RIVER: 7 null 1d4", "OTTER, SEA: 5 3 1d2/1d2/1d6"],
  ],
  [
    "columns with a wrapped cell",
    "Otter\n             River     Sea\nArmor Class: 7         5\nHit Dice:    1         3\nDamage:      1-2/1-2/  1-6\n             1-4",
    ["Otter, River: 7 1 1d2/1d2/1d4", "Otter, Sea: 5 3 1d6"],
  ],
  [
    "columns in a Markdown table",
    "# Otter\n\n| | River | Sea |\n|---|---|---|\n| Armor Class | 7 | 5 |\n| Hit Dice | 1 | 3 |\n| Damage | 1d4 | by weapon |",
    ["Otter, River: 7 1 1d4", "Otter, Sea: 5 3"],
  ],
  [
    "columns that share an Armor Class",
    "Otter\n\tRiver\tSea\nArmor Class:\t7\nHit Dice:\t1\t3\nTHAC0:\t19\t17\nDamage:\t1d4\t1d6",
    ["Otter, River: 7 1 1d4", "Otter, Sea: 7 3 1d6"],
  ],
  [
    "a roster",
    "| Monster | AC | HD | Dmg | Room |\n|---|---|---|---|---|\n| Newt | 7 | 1 | 1-3 | 4 |\n| Eft | 6 | 2 | 2-8 | 9 |",
    ["Newt: 7 1 1d3", "Eft: 6 2 2d4"],
  ],
])("%s", (_, text, wanted) => {
  const { creatures, warnings } = readCreatures(text);
  expect([creatures.map(summary), warnings]).toEqual([wanted, []]);
});

test("D is damage before dice and Dexterity among ability scores", () => {
  const { creatures } = readCreatures("Osric: AC 4; F3; #AT 1; D 1-6; S 12, I 9, W 8, D 17, C 15, Ch 7");
  expect(creatures).toMatchObject([{ skill: 37, health: 21, adnd: { damage: ["1d6"] } }]);
});

test.each(["SV D12 W13 P14 B15 S16", "Saves D 12", "MV120',C5,ML9"])("%s holds no ability score", (rest) => {
  expect(readCreatures(`Newt: AC 7, HD 1, THAC0 19, ${rest}`).creatures).toMatchObject([{ skill: 15, health: 12 }]);
});

test.each([
  ["AC 7; HD 1", "no name"],
  ["Newt: AC 7; #AT 1; Dmg 1-3", "no Hit Dice"],
  ["Otter\nArmor Class: 7 5 4\nHit Dice: 1 3", "several columns"],
  ["Otter\nArmor Class: 7 5 4\nHit Dice: 1 3 5\nDamage: 1-4 1-6", "does not divide into 3 columns"],
  ["Monster\tAC\tHD\tDmg\nNewt\t7\t1\t1-3\nEft\t6\t2-8", "does not match"],
  ["Newt: AC 7; HD 1\n\nEft\nArmor Class: Varies\nHit Dice: Varies\nDamage: Special", "Eft: Armor Class"],
])("%j gives a warning", (text, cause) => {
  expect(readCreatures(text).warnings).toContainEqual(expect.stringContaining(cause));
});

test.each(["DG", "Dg.", "Hurt"])("damage labelled %s is not a second attack", (label) => {
  const { creatures } = readCreatures(`Toad (AC 7, HD 2, #AT 1, ${label} 1d4+1, ML 6)`);
  expect(creatures).toMatchObject([{ adnd: { attacks: 1, damage: ["1d4+1"] } }]);
});
