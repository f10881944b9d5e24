import { expect, test } from "vitest";
import { draftSchema } from "../../content-schema.ts";
import { strengthFromAdnd, strengthToAdnd } from "../../rules/adnd-strength.ts";
import { convert } from "../../../../src/library/convert.ts";
import { draftOf } from "./draft.ts";
import { writeCharacter } from "./write.ts";

const skill = (name, learning = 1) => ({ name, learning, combat: true });
const library = {
  skills: [skill("Axe"), skill("Axe parry", 0.7), skill("Dodge", 0.5), skill("Shield", 1.5)],
  gear: [{ name: "Battle axe", weapon: { skill: "Axe" } }, { name: "Bolts" }],
  spells: [{ name: "Cinder" }],
};

const SHEET = `Name: Brannoc
Race: Dwarf  Class: Fighter  Level: 5

STR: 18/52  Hit +2, Dmg +3
DEX: 12
CON: 17
INT: 9
WIS: 11
CHA: 8

AC: 3  HP: 48  THAC0: 16

Weapon Proficiencies: battle axe, bolas
Equipment: battle axe +1, 20 bolts
Money: 120 gp, 15 sp`;

test("a sheet becomes a character, with learning adjustments, and says what it left out", () => {
  const { draft, items, sources } = draftOf(convert(SHEET).characters[0], library);
  expect(draftSchema.parse(draft)).toMatchObject({
    name: "Brannoc",
    abilities: { strength: 15, dexterity: 12, constitution: 17, appearance: 8, power: 11 },
    armor: 7,
    health: 27,
    purse: 1215,
    gear: { "Battle axe +1": 1, Bolts: 20 },
  });
  expect(draft.skills).toEqual({ Axe: 32, "Axe parry": 26, Dodge: 22, Shield: 42 });
  expect(sources.skills.guess).toContain("bolas");
  expect(items).toMatchObject([{ name: "Battle axe +1", like: "Battle axe", magic: { plus: 1 } }]);
});

test("a wizard has every branch but healing, no shield, and the spells that the library holds", () => {
  const line =
    "Ysolde (hf M7): AC 8; hp 19; Str 9, Dex 16, Con 11, Int 17, Wis 12, Cha 14.\nSpells: 1st-cinder; 2nd-web.";
  const { draft, sources } = draftOf(convert(line).characters[0], library);
  expect(draft).toMatchObject({ skills: { Sorcery: 75, Illusion: 75 }, spells: ["Cinder"] });
  expect(draft.gear).toEqual({});
  expect(Object.keys(draft.skills).filter((name) => /Healing|Shield/.test(name))).toEqual([]);
  expect(sources.spells.guess).toContain("web");
});

test.each([
  "Una\n4th level human cleric\n\nStrength 16\nIntelligence 10\nWisdom 17\nDexterity 9\nConstitution 14\nCharisma 12\n\nArmor Class 4",
  "Una, druid 4\nSTR INT WIS DEX CON CHA\n16 10 17 9 14 12\nAC 4, hp 24",
  "**Una** Elf Cleric 4\n**Str** 16 **Dex** 9 **Con** 14 **Int** 10 **Wis** 17 **Cha** 12\n**AC** 4",
  "Una: AC 4; C4; hp 27; #AT 1; D 2-7; S 16, I 10, W 17, D 9, C 14, Ch 12.",
  "┌──────┐\n│ Name Una │\n│ Class Level 4 Cleric │\n│ STR 16 │ INT 10 │ WIS 17 │\n│ DEX 9 │ CON 14 │ CHA 12 │\n│ Armor Class 4 │\n└──────┘",
  "Character Name: Una\nClass/Level: Priest 4\nS:16 I:10 W:17 D:9 C:14 Ch:5 Com:12\nAC: 4",
])("the layout %j, alone and twice over", (text) => {
  const abilities = { strength: 11, dexterity: 9, constitution: 14, appearance: 12, power: 17 };
  const una = { name: "Una", abilities, thac0: 18, armor: 6, health: 22, magic: { priest: 60 } };
  expect(convert(text).characters).toMatchObject([una]);
  expect(convert(`${text}\n\n${text}`).characters).toMatchObject([una, una]);
});

test("what a sheet lacks is a warning", () => {
  expect(convert("Una\nStr 12 Dex 9 Con 14 Int 10 Cha 12").warnings).toEqual([
    expect.stringContaining("No class"),
    expect.stringContaining("Wisdom"),
    expect.stringContaining("Armor Class"),
  ]);
});

test("two Armor Classes on a sheet are a warning", () => {
  expect(convert(`${SHEET}\nAC: 7`).characters[0].sources.armor.guess).toContain("more than once");
});

test("a character who goes back to AD&D comes in again the same", () => {
  const first = draftOf(convert(SHEET).characters[0], library).draft;
  const text = writeCharacter(
    {
      ...first,
      skills: Object.entries(first.skills).map(([name, rating]) => ({ name, rating })),
      gear: Object.entries(first.gear).map(([name, quantity]) => ({ name, quantity })),
      spells: [],
    },
    library,
  );
  expect(text).toContain("Strength: 18/75");
  expect(draftOf(convert(text).characters[0], library).draft).toEqual({ ...first, notes: text });
});

test("strength past the book's table, and what is no strength", () => {
  expect(["3", "7", "19", "25", "18(00)"].map(strengthFromAdnd)).toEqual([6, 9, 20, 31, 19]);
  expect(["0", "26", "17/50", "strong"].map(strengthFromAdnd)).toEqual(Array(4).fill(undefined));
  expect([10, 18, 19].map(strengthToAdnd)).toEqual(["10", "18/99", "18/00"]);
});
