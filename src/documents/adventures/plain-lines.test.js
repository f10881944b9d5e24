import { describe, expect, test } from "vitest";
import { roll } from "../../dice/roll.ts";
import { liveWordsIn } from "./live-words.ts";
import { linesOf, rowsFrom, treasureFrom, treasureLine } from "./plain-lines.ts";

const creatures = ["Goblin", "Wolf", "Rat, giant", "Ogre"];

describe("a table's lines", () => {
  test.for([
    ["1-3: a\n4–5. b\n6) c", "1d6"],
    ["2-6 a\r\n\r\n7: b\r\n8-12: c", "2d6"],
    ["01-50 a\n51-00 b", "1d100"],
    ["3 wolves\n2 goblins", undefined],
    ["1.5 yards of rope\nRain", undefined],
  ])("%j are rolled with %s", ([lines, dice]) => {
    const table = rowsFrom(lines, creatures);
    expect(table.dice).toBe(dice);
    expect(rowsFrom(linesOf(table), creatures)).toStrictEqual(table);
  });

  test("bring the creatures that they count", () => {
    const { rows } = rowsFrom("2-8 hungry goblins and a wolf\n1d4 giant rats\nOgre\nA statue of goblins", creatures);
    expect(rows.map(({ foes }) => foes)).toStrictEqual([
      [
        { name: "Goblin", count: "2d4" },
        { name: "Wolf", count: 1 },
      ],
      [{ name: "Rat, giant", count: "1d4" }],
      [{ name: "Ogre" }],
      undefined,
    ]);
  });

  test("keep the statistics of a line that is unchanged", () => {
    const old = {
      dice: "1d2",
      rows: [
        { from: 1, to: 1, text: "A\nslug", foes: [{ name: "Slug", printed: "AC 8" }] },
        { from: 2, to: 2, text: "Rain" },
      ],
    };
    expect(rowsFrom(linesOf(old).replace("Rain", "Snow"), [], old).rows[0].foes).toBe(old.rows[0].foes);
  });

  test.for([
    ["1-2: a\n4: b", /“4: b” do not follow/],
    ["1: a\nb", /“b” has no number/],
    [" ", /at least one/],
  ])("%j are refused", ([lines, words]) => expect(() => rowsFrom(lines, [])).toThrow(words));
});

test.for([
  ["40 gp", { money: 4000 }],
  ["2 gold, 5 silver", { money: 250 }],
  ["2 torches", { name: "torches", quantity: 2 }],
  ["3 × Ruby, worth 50 gold", { name: "Ruby", quantity: 3, price: 5000 }],
  ["2 gold rings", { name: "gold rings", quantity: 2 }],
  ["10-foot pole", { name: "10-foot pole" }],
  ["A map worth having", { name: "A map worth having" }],
])("the treasure “%s” is read", ([line, treasure]) => {
  expect(treasureFrom(line)).toStrictEqual(treasure);
  expect(treasureFrom(treasureLine(treasure))).toStrictEqual(treasure);
});

test("notes have dice that roll, and references that lead to the nearest place with the key", () => {
  const places = [
    { key: "6", name: "Attic", section: "Up" },
    ...["5", "6", "H2"].map((key) => ({ key, name: "Crypt", section: "Down" })),
  ];
  const text = "In room 6, #h2 or the crypt (6) are rats (6), 2d6 × 10 gp and room 9. See 5d4.";
  const live = liveWordsIn(text, places, places[1]);
  const highest = { face: (_, most) => most };
  expect(
    live.map(({ start, end, place, notation }) => [
      text.slice(start, end),
      place ? places.indexOf(place) : roll(notation, highest).total,
    ]),
  ).toStrictEqual([
    ["room 6", 2],
    ["#h2", 3],
    ["(6)", 2],
    ["2d6 × 10", 120],
    ["5d4", 20],
  ]);
});
