import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { read, WELL } from "../../../test/support/adventure.js";
import { roa } from "../../../games/roa/game.ts";
import { Refused } from "../../kit/refusal.ts";
import { adventureText } from "./write.ts";

const faultsIn = (files) => read(files).faults.map(({ message, fix }) => `${message} ${fix}`);
const edited = (from, to) => faultsIn(WELL.replace(from, to));

describe("the check", () => {
  test("passes a sound adventure", () => expect(faultsIn(WELL)).toStrictEqual([]));

  test.each([
    ["to: Lane", "to: Lame", "Nothing among the places is called “Lame”. Did you mean “Lane”?"],
    ["meet: Robbers", "meet: Wolves", "Nothing among the encounters is called “Wolves”. Add it under encounters."],
    ["unless: Robbers", "unless: paid", "Nothing sets the mark “paid”. Set it in a consequence, or take it out."],
    ["has: Iron key", "has: Iron keys", "Nothing gives “Iron keys”. Did you mean “Iron key”?"],
    ["roll: Strength", "roll: Strenght", "There is nothing to roll called “Strenght”. Did you mean “strength”?"],
    ["name: Bandit", "name: Bandti", "There is no foe called “Bandti”. Did you mean “Bandit”?"],
    ["name: The key", "name: Lane", "Two things are called “Lane”, so they would share a mark. Rename one."],
    [
      "x: 1, y: 1",
      "x: 0, y: 0",
      "“Bottom” is not on the floor of its map. Give “at:” a square of floor, counted from 0.",
    ],
    ["    exits: [{ to: Yard }]\n", "", "No ending can be reached from “Lane”. Give it a way out."],
    ["label: Leave", "if: Nan", "“Lane” cannot be reached. Give it an exit that can be taken."],
    ["safe: true", "save: true", "“Yard” has no field called “save”. Did you mean “safe”?"],
  ])("finds %s changed to %s", (from, to, fault) => {
    expect(edited(from, to)).toStrictEqual([fault]);
  });

  test.each([
    ["text: The key to room #3", /would lose “#3”/],
    ["first: [{ give: [1,000 nails] }]", /would cut “1,000 nails” at its comma/],
    ["first: [{ say: Stand still, friend }]", /“friend”.* part of the text before it/],
    ["first: [{ say: Take what you can, give }]", /has no colon.* part of the text before it/],
    ["first: [{ give: [Note: run] }]", /must be text. Put it in quotes/],
  ])("finds what YAML would misread in %j", (line, fault) => {
    expect(edited("text: Nettles.", line)).toStrictEqual([expect.stringMatching(fault)]);
  });

  test("points at the line of a broken link", () => {
    const text = WELL.replace("to: Lane", "to: Lame");
    expect(text.split("\n")[read(text).faults[0].line - 1]).toContain("to: Lame");
  });

  test("finds a place that bad luck could seal", () => {
    const text = WELL.replace(/ {10}- \{ label: (Unlock|Dig).*\n/g, "").replace("label: Leave", "past: The lid");
    expect(faultsIn(text)).toStrictEqual([expect.stringContaining("fails every try is trapped in “Yard”")]);
  });
});

describe("the files", () => {
  test("a missing file is named", () => {
    expect(edited("Nettles.", "yard.md")).toStrictEqual([expect.stringContaining("no file called “yard.md”")]);
  });

  test("a map can come from a One Page Dungeon", () => {
    const dungeon = JSON.stringify({ rects: [{ x: 5, y: 5, w: 4, h: 3 }] });
    const text = WELL.replace(/drawing: ".*"/, "file: below.json");
    const { adventure, faults } = read({ "a.yaml": text, "below.json": dungeon });
    expect([faults, adventure.maps[0].rooms]).toStrictEqual([[], [[0, 0, 4, 3]]]);
  });

  test("what is written out reads back the same, its own creatures too", () => {
    const { adventure } = read(`${WELL}creatures: [{ name: Eel, skill: 20, armor: 0, health: 4, attacks: [] }]`);
    expect(adventure.library).toHaveLength(1);
    expect(read(adventureText(adventure, [roa]))).toEqual({ adventure, faults: [] });
  });

  test("no cut or swap of lines gives anything but faults", () => {
    const lines = WELL.split("\n");
    const place = fc.nat(lines.length - 1);
    fc.assert(
      fc.property(place, place, place, (gone, from, to) => {
        const text = lines.with(to, lines[from]).toSpliced(gone, 1).join("\n");
        try {
          const { adventure, faults } = read(text);
          return adventure !== undefined || faults.length > 0;
        } catch (error) {
          return error instanceof Refused;
        }
      }),
    );
  });
});
