import { expect, test } from "vitest";

import { bookletFrom, readingOf } from "../../../test/support/module.js";
import { styledTextOf } from "../../kit/styled-text.ts";
import { adventureSchema } from "../adventures/format.ts";
import { readModule } from "./read.ts";

const library = ["Kobold", "Wolf", "Ogre"];
const first = (text) => readingOf(`1. GATE: ${text}\n\n2. YARD: Mud.\n\n3. WELL: Dry.`).places[0];
const listOf = ({ foes }) => foes.map(({ count, name }) => `${count} ${name}`).join(", ");
const ORCS = "Six orcs (AC 6; HD 1; D 1-8) wait.";

test.each([
  ["\n\nKobolds (4): Int Avg; AL LE; AC 7; HD 1/2; Dmg 1d4.", "4 Kobold"],
  ["\n\nCultists (3): Init +1; Atk knife +1 melee (1d4); AC 12; HD 1d8; Act 1d20.", "3 Cultist"],
  ["\n\nRats, giant (12): AC 7; HD 1/2; Dmg 1d3.", "12 Giant rat"],
  ["Stirges (1d6+1) [AC 7, HD 1, #AT 1] roost.", "1d6+1 Stirge"],
  ["Hobgoblin x3 (AC 5; HD 1+1) sleep.", "3 Hobgoblin"],
  ["Four (4) bandits (AC 6, HD 1) dig.", "4 Bandit"],
  ["It is held by twenty-four zombies (AC 8; HD 2).", "24 Zombie"],
  ["Some of the 8 coffins hold ghouls (AC 6; HD 2; hp 10, 9).", "2 Ghoul"],
  ["Lizard men - 5 (AC 5; HD 2+1) swim.", "5 Lizard man"],
  ["Here are 10 men-at-arms (AC 6; HD 1).", "10 Man-at-arms"],
])("%j holds %s", (text, foes) => expect(listOf(first(text))).toBe(foes));

test("a heading that counts creatures is no key", () => {
  const text =
    "## 1 | Porch\nMud.\n## 2 | Pond\nWet.\n### 3 Toads\nFat, and slow.\n\n**AC** 7 [12], **HD** 2 (9hp)\n## 3 | Shed\nDry.";
  const { places, creatures } = readingOf(text);
  expect(places.map((place) => [place.name, listOf(place)])).toStrictEqual([
    ["Porch", ""],
    ["Pond", "3 Toad"],
    ["Shed", ""],
  ]);
  expect(creatures[0].hitPoints).toBe(9);
});

test("one block for two creatures is a doubt", () =>
  expect(first("Here 1 ogre and 3 goblins (AC 5, 6; HD 4+1, 1-1; D 1-10, 1-6) eat.").doubts).toHaveLength(1));

test("places may be a table's rows", () => {
  const text =
    "| # | Room | Contents |\n|-|-|-|\n| 1 | Gate | A door. |\n| 2 | Yard | A wall. |\n| 3 | Well | A pit. |";
  const { places, tables } = readingOf(text);
  expect(places.map(({ name, notes }) => `${name}: ${notes}`)).toStrictEqual([
    "Gate: A door.",
    "Yard: A wall.",
    "Well: A pit.",
  ]);
  expect(tables).toStrictEqual([]);
});

test("a place in a list has no bullet, and a key ends a bullet's line", () => {
  const { places } = readingOf("- **1. Porch.** Mud.\n- **2. Hall.** A door.\n- **3. Loft.** Hay.");
  expect(places.map(({ notes }) => notes)).toStrictEqual(["Mud.", "A door.", "Hay."]);
  const text = "1. Gate: A door.\n2. Yard: A cart holds:\n• a long rope, and some string\n3. Well: A pit.";
  expect(readingOf(text).places.map(({ key }) => key)).toStrictEqual(["1", "2", "3"]);
});

test("an item that was printed with its bullet gets no second one", () => {
  const document = styledTextOf([{ kind: "item", runs: [{ text: "• a rope" }] }]);
  expect(readModule(document).passages[0].text).toBe("- a rope");
});

test("hit points with boxes are one list", () => {
  const place = first("Mud.\nOrcs: AC 14, HD 1\nHP 3 ☐☐☐ 2 ☐☐\n1 ☐\nA jar holds 2 gp.");
  expect(place.notes).toContain("HP 3, 2, 1\n\nA jar");
  expect(place).toMatchObject({ foes: [{ count: 3 }], treasure: [{ money: 20 }] });
});

test.each([
  [`${ORCS} Each has 1d6 gp.`, 210, 0],
  [`${ORCS} They carry d6 gp each.`, 210, 0],
  [`${ORCS} Each orc has 2 gp, and the cook has 5 gp.`, 170, 0],
  [`${ORCS} There are two chests. Each has 5 gp.`, 50, 1],
  [`${ORCS} So do 2 wolves (AC 7; HD 2). Each has 5 gp.`, 50, 1],
  ["The pearls are worth 1, 2 and 5 gp.", 50, 1],
  ["The cook sells a potion of healing for 40 gp.", 0, 0],
])("%j is worth %i copper, with %i doubts", (text, money, doubts) => {
  const place = first(text);
  expect(place.treasure.reduce((sum, each) => sum + each.money, 0)).toBe(money);
  expect(place.doubts).toHaveLength(doubts);
});

test("treasure and traps keep their figures", () => {
  const text =
    "A pit trap does 2-8 points of damage. A 5' x 8' rug is worth 9 gp. On it lie a wand of fear with 12 charges and a sword +1, +3 vs dragons.";
  expect(first(text)).toMatchObject({
    traps: [{ harm: "2d4" }],
    treasure: [{ name: "Rug" }, { name: "Wand of fear (12 charges)" }, { name: "Sword +1, +3 vs dragons" }],
  });
});

test("the last place keeps creatures whose statistics were printed before", () => {
  const text = `1. GATE: ${ORCS}\n\n2. YARD: Mud.\n\n3. HALL: A throne.\n\nOrc: AC 6; HD 1; D 1-8\n\nWolf: AC 7; HD 2; D 2-5`;
  expect(listOf(readingOf(text).places[2])).toBe("1 Orc, 1 Wolf");
});

test("a table's counts may follow the names, and a missing one is a doubt", () => {
  const text =
    "Wandering Monsters\nCheck each turn.\nDie Roll Monster Number\n1 Kobolds 2-8\n2 Wolves 3\n3 Ogre 1\n4 Kobolds";
  const [table] = readingOf(text, { library }).tables;
  expect(table.name).toBe("Wandering Monsters");
  expect(table.rows.map(listOf)).toStrictEqual(["2d4 Kobold", "3 Wolf", "1 Ogre", "2 Kobold"]);
  expect(table.doubts).toHaveLength(1);
});

test("a block of Dungeon Crawl Classics is named as such, and its areas link", () => {
  const text =
    "Area 1-1 – Vat: See area 2-1.\n\nBlob: Init -2; Atk slam +3 melee (1d6); AC 9; HD 3d8; Act 1d20.\n\nArea 2-1 – Pit: Deep.";
  const { places, creatures } = readingOf(text);
  expect(places[0].references).toMatchObject([{ place: 1 }]);
  expect(creatures[0].imported.doubts.join()).toContain("Dungeon Crawl Classics");
  expect(creatures[0].imported.figures).toContain("armor 0");
});

test("what a booklet has no room for is kept as pages", () => {
  const text = Array.from({ length: 3001 }, (_, at) => `${at + 1}. HALL: Door ${at + 1}.`).join("\n\n");
  const { places, pages } = adventureSchema.parse(bookletFrom(text));
  expect(places).toHaveLength(3000);
  expect(pages.at(-1).notes).toContain("Door 3001.");
}, 60_000);

test("absurd figures still make a booklet", () => {
  const text =
    "1. GATE: 0-0 orcs (AC 1, HD 1, hp 99999999).\n\n2. YARD: A pit trap does 0d0 damage.\n\n3. W\0: 999999999 pp. 999999999 pp.";
  expect(adventureSchema.safeParse(bookletFrom(text)).error).toBeUndefined();
});
