import fc from "fast-check";
import { describe, expect, test } from "vitest";

import { bookletFrom, CELLARS, readingOf } from "../../../test/support/module.js";
import { adventureSchema } from "../adventures/format.ts";
import { readText } from "../styled/read.ts";

const keysOf = (text, options) => readingOf(text, options).places.map(({ key, name }) => [key, name]);
const foesOf = (text, options) =>
  readingOf(text, options).places.map(({ foes }) => foes.map(({ count, name }) => `${count} ${name}`).join(", "));
const rooms = (...texts) =>
  texts.map((text, at) => `**${at + 1}. Room of ${"Ash Elm Oak Yew".split(" ")[at]}.** ${text}`).join("\n\n");
const spanOf = (text, words) => {
  const start = readText(text).text.indexOf(words);
  return { start, end: start + words.length };
};

test("a module is read into places, with the words for players apart", () => {
  const { title, places, tables } = readingOf(CELLARS);
  expect(title).toBe("The Vintner's Cellars");
  expect(places[1]).toMatchObject({
    ...{ key: "2", name: "The Press Room", section: "Level one" },
    readAloud: "A great screw stands in the middle of the floor.",
    foes: [{ name: "Kobold", count: 3 }],
    treasure: [{ money: expect.any(Number) }, { name: "Potion of healing" }],
    references: [{ place: 2 }],
  });
  expect(places[1].notes).toMatch(/^Here 3 kobolds \(AC 7/);
  expect(places[2].doubts.map(({ question }) => question)).toStrictEqual([
    "The text says “a few”. How many giant rats?",
  ]);
  expect(tables).toMatchObject([
    {
      name: "Wandering monsters",
      dice: "1d4",
      wandering: true,
      rows: [
        { from: 1, to: 3, foes: [{ name: "Kobold", count: "1d4" }] },
        { from: 4, foes: [] },
      ],
    },
  ]);
});

describe("keys", () => {
  test.each([
    ["1. GATE HOUSE: A door.\n2. YARD: A wall.\n3. WELL: A pit.", ["1", "2", "3"]],
    ["Room 1: A door is here.\n\nRoom 2: So is a wall.\n\nRoom 3: And a pit.", ["1", "2", "3"]],
    ["**1** A door is here.\n\n**2** So is a wall.\n\n**3** And a pit.", ["1", "2", "3"]],
    ["## Area 1-1 – Gate\nA door.\n## Area 1-2 – Yard\nA wall.\n## Area 1-3 – Well\nA pit.", ["1-1", "1-2", "1-3"]],
    ["**0101.** Marsh, to the north.\n\n**0102.** More of it.\n\n**0207.** A wall.", ["0101", "0102", "0207"]],
    [
      "4a. FORGE: Hot.\n4b. SHOP: Shut.\n5 to 7. SHEDS: Empty.\nK1, K2. KENNELS: Loud.",
      ["4a", "4b", "5 to 7", "K1, K2"],
    ],
    ["1. A door is in the north wall.\n\n2. The floor is wet here.\n\n3. Stairs go down.", ["1", "2", "3"]],
  ])("are found in %j", (text, keys) => expect(keysOf(text).map(([key]) => key)).toStrictEqual(keys));

  test("may be one room alone, but not one number in a long book", () => {
    const room = "Room 5: Pantry. Flour covers the floor.";
    expect(keysOf(room)).toStrictEqual([["5", "Pantry"]]);
    expect(keysOf(`${room}\n\n${"Moles dig. ".repeat(500)}`)).toStrictEqual([]);
  });

  test("are headings where nothing is numbered", () => {
    const text =
      "# Background\nLong ago.\n# Porch\nThe door hangs open.\n# Hall\nThe floor is gone.\n# Loft\nStairs end here.";
    expect(keysOf(text)).toStrictEqual([
      [null, "Porch"],
      [null, "Hall"],
      [null, "Loft"],
    ]);
  });

  test("are not the contents, the rumours, or a room's own list", () => {
    const contents = "1. Gate House ..... 2\n2. Yard ..... 2\n3. Well ..... 3\n\n";
    const rumours =
      "Rumours\n\n1. The well is dry.\n2. The well is not dry.\n3. There is no well.\n4. Ask the cook.\n\n";
    const text = `${contents}${rumours}1. GATE HOUSE: The chest holds:\n\n1. a cup\n2. a comb\n\n2. YARD: Mud.\n\n3. WELL: Dry.`;
    expect(keysOf(text)).toStrictEqual([
      ["1", "GATE HOUSE"],
      ["2", "YARD"],
      ["3", "WELL"],
    ]);
    expect(readingOf(text).tables).toMatchObject([{ name: "Rumours", dice: "1d4" }]);
  });
});

test("a place with no title is called what its text begins by calling it", () => {
  const text = [
    "1 A damp cellar, with barrels along one wall.",
    "2 The gallery runs north for sixty feet.",
    "3 Lime kiln watched by a sulky newt.",
    "4 You smell tar, and then smoke as well.",
  ];
  const names = bookletFrom(text.join("\n\n")).places.map(({ name }) => name);
  expect(names).toEqual(["Damp cellar", "Gallery", "Lime kiln", "Room 4"]);
});

test("a magic thing with a price is found once", () => {
  const text =
    "## 1. Shrine\n\nIt holds 2 jade rods of storms, 30gp each.\n\n## 2. Yard\n\nIt is bare.\n\n## 3. Well\n\nIt is dry.";
  expect(bookletFrom(text).places[0].treasure).toEqual([{ name: "Rods of storms", quantity: 2, price: 300 }]);
});

describe("foes", () => {
  test.each([
    ["2-8 skeletons (AC 7; HD 1; D 1-6) get up.", "2d4 Skeleton"],
    ["Two bored hobgoblins playing at dice (AC 5, HD 1+1, D 1-8).", "2 Hobgoblin"],
    ["A cook with a ladle is watched by a large ogre (AC 5, HD 4+1, D 1-10).", "1 Large ogre"],
    ["\n\nWolves (4): AC 7; MV 18; HD 2+2; hp 11; #AT 1; D 2-5.", "4 Wolf"],
    ["\n\nGhouls: AC 6; HD 2; hp 9, 8, 12; #AT 3; D 1-3/1-3/1-6.", "3 Ghoul"],
    ["The dart strikes as a 2 HD monster, for 1d4 damage.", ""],
  ])("are named and counted in %j", (text, foes) => expect(foesOf(rooms(text, "Dust.", "Dust."))[0]).toBe(foes));

  test("take their statistics from above, from an appendix, or from the library", () => {
    const above = rooms("3 gnolls (AC 5, HD 2, D 2-8).", "5 gnolls (as above) sleep.", "A statue of a gnoll.");
    expect(foesOf(above)).toStrictEqual(["3 Gnoll", "5 Gnoll", ""]);
    const appendix = `${rooms("4 moles dig here.", "If a mole comes, it is lost.", "A newt basks.")}\n\nMole: HD1 AC6 1d4. Giant Newt: HD2 AC8 1d6.`;
    expect(foesOf(appendix)).toStrictEqual(["4 Mole", "", "1 Giant Newt"]);
    expect(foesOf(rooms("Six wolves.", "The bones of two wolves.", "Dust."), { library: ["Wolf"] })).toStrictEqual([
      "6 Wolf",
      "",
      "",
    ]);
  });

  test("of one name stay apart if their statistics differ", () => {
    const text = rooms(
      "2 guards (AC 5, HD 1, hp 4, D 1-6).",
      "2 guards (AC 5, HD 1, hp 7, D 1-6).",
      "2 guards (AC 2, HD 3, D 1-8).",
    );
    expect(foesOf(text)).toStrictEqual(["2 Guard", "2 Guard", "2 Guard II"]);
    expect(bookletFrom(text).places[2].foes).toMatchObject([{ name: "Guard", kind: "Guard II" }]);
  });
});

test("a table with day and night columns is two", () => {
  const text =
    "Random encounters\n\n| Day | Night | Who |\n|-|-|-|\n| 1-4 | 1 | Pedlars |\n| 5-6 | 2-3 | Wolves |\n| - | 4-6 | Bats |";
  expect(
    readingOf(text).tables.map(({ name, rows }) => [name, rows.map(({ to, text }) => `${to} ${text}`)]),
  ).toStrictEqual([
    ["Random encounters, day", ["4 Pedlars", "6 Wolves"]],
    ["Random encounters, night", ["1 Pedlars", "3 Wolves", "6 Bats"]],
  ]);
});

test("corrections split, merge, count and mark, and settle their doubts", () => {
  const [doubt] = readingOf(CELLARS).places[2].doubts;
  const corrections = [
    doubt.answers.at(-1).correction,
    { ...spanOf(CELLARS, "4. The Hidden Bin"), is: "no-place" },
    { ...spanOf(CELLARS, "A crock"), is: "place" },
    { ...spanOf(CELLARS, "The bottom step is loose"), is: "aloud" },
  ];
  const { places } = readingOf(CELLARS, { corrections });
  expect(places.map(({ name }) => name)).toStrictEqual(["The Stair", "The Press Room", "A crock", "The Vault"]);
  expect(places[0].readAloud).toMatch(/vinegar\.\n\nThe bottom step is loose$/);
  expect(places[3]).toMatchObject({ foes: [{ count: doubt.answers.at(-1).correction.count }], doubts: [] });
});

test("whatever the text, no word is dropped and it makes a booklet", () => {
  const lines = [
    ...CELLARS.split("\n").filter(Boolean),
    "AC 5",
    "HD 2, MV 9",
    "(",
    "7. ",
    "99. CRYPT:",
    "0d0 orcs (AC 1, HD 1)",
    "| 1 |",
    "*It is very dark in here.*",
    "A. LAIR",
  ];
  const wordsOf = (text) => new Set(text.toLowerCase().match(/[a-z]{4,}/g));
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.constantFrom(...lines), fc.constantFrom(" ", "\n", "\n\n")), { maxLength: 40 }),
      (parts) => {
        const text = parts.flat().join("");
        const { places, passages } = readingOf(text);
        const source = readText(text).text;
        const kept = [
          ...places.flatMap((place) => [
            source.slice(place.title.start, place.title.end),
            place.readAloud,
            place.notes,
          ]),
          ...passages.map((each) => each.text),
        ];
        expect(wordsOf(kept.join(" "))).toStrictEqual(wordsOf(source));
        expect(adventureSchema.safeParse(bookletFrom(text)).error).toBeUndefined();
      },
    ),
    { numRuns: 150 },
  );
});
