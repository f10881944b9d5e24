import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { knight, Scene, sceneWith } from "../testing.js";
import { fileOf } from "../../../src/campaign/characters/file.ts";
import { viewerAt } from "../../../src/campaign/seats/seating.ts";
import { seededDice } from "../../../src/dice/index.ts";

const abilities = { strength: 10, dexterity: 12, constitution: 10, appearance: 10, power: 15 };
const lived = (life, more) => ({
  type: "roa.live-character",
  name: "Ann",
  profession: "Wizard",
  abilities,
  life,
  ...more,
});
const apprentice = [{ from: 12, to: 20, hours: { Sorcery: 12, Enchantment: 12 } }];
const seated = () => sceneWith().join("Ada");

test("the book's swordsman has 156 experience, and a toddler learns only to climb", () => {
  const life = [
    { from: 0, to: 6, hours: { Climbing: 8, Literacy: 8 } },
    { from: 14, to: 18, hours: { "broad sword": 6 } },
  ];
  expect(seated().send("Ada", lived(life)).sheet("Ann").skills).toMatchObject([
    { name: "Broad sword", experience: 156, rating: 52 },
    { name: "Climbing", experience: 39 },
  ]);
});

test("point-buy gives a month of work for each month since twelve", () => {
  const bought = (months) => ({
    type: "roa.buy-character",
    name: "Ann",
    profession: "Guard",
    abilities,
    age: 14,
    months: { Spear: months },
  });
  expect(seated().attempt("Ada", bought(26)).message).toBe(
    "The training takes 2 months more than someone of 14 has had.",
  );
  expect(seated().send("Ada", bought(24)).skill("Ann", "Spear").experience).toBe(624);
});

test.each([
  [lived([{ from: 12, to: 30, hours: {} }]), "In this campaign a new character is at most 21."],
  [lived([...apprentice, { from: 19, to: 21, hours: {} }]), "The years from 12 to 20 overlap those from 19 to 21."],
  [
    lived([{ from: 12, to: 14, hours: { Spear: 40, Shield: 40 } }]),
    "The years from 12 to 14 have more than 72 hours a week.",
  ],
  [
    lived(apprentice, { abilities: { ...abilities, strength: 18 } }),
    "The abilities add up to 5 more than the 60 allowed.",
  ],
  [
    lived(apprentice, { spells: ["Heavy Eyes"] }),
    "Heavy Eyes uses a branch of magic that this character has no skill in.",
  ],
  [
    lived([{ from: 12, to: 13, hours: { Sorcery: 2, Enchantment: 2, Possession: 2 } }], {
      spells: ["Jolt", "Cinder", "Heavy Eyes"],
    }),
    "The wizard spells’ levels may add up to 4 at most.",
  ],
])("a player is held to the limits (%#)", (command, message) => {
  expect(seated().attempt("Ada", command).message).toBe(message);
});

test("the Storyteller closes a method to players only", () => {
  const table = seated().setting("roa.method.typed", "off");
  expect([table.attempt("Ada", knight()).code, table.attempt("Storyteller", knight())]).toStrictEqual([
    "method-off",
    undefined,
  ]);
});

test("every profession rolls up into someone who can work at it, and survives a trip through a file", () => {
  const { professions } = new Scene().rules.content;
  fc.assert(
    fc.property(fc.constantFrom(...professions), fc.nat(), ({ name: profession, hours }, seed) => {
      const dice = seededDice(String(seed));
      const table = new Scene({ dice: { open: dice, secret: dice } }).tell({
        type: "roa.roll-character",
        name: "Ann",
        profession,
      });
      expect(table.sheet("Ann").skills.map(({ name }) => name)).toEqual(expect.arrayContaining(Object.keys(hours)));
      const fileFrom = (from) =>
        JSON.stringify(
          fileOf(from.rules, from.state, viewerAt(from.state, from.seat("Storyteller")), from.character("Ann")),
        );
      expect(
        JSON.parse(fileFrom(sceneWith({ type: "import-character", file: JSON.parse(fileFrom(table)) }))),
      ).toStrictEqual(JSON.parse(fileFrom(table)));
    }),
    { numRuns: 40 },
  );
});

describe("a character file", () => {
  test("holds no power that its player does not know of", () => {
    const table = seated().send("Ada", knight());
    const item = { character: table.id("Knight"), belonging: table.gear("Knight", "Broad sword").id };
    table.tell({ type: "roa.add-power", ...item, name: "Bane", power: { kind: "always-on", to: "attack", value: -5 } });
    const fileFor = (seat) =>
      JSON.stringify(
        fileOf(table.rules, table.state, viewerAt(table.state, table.seat(seat)), table.character("Knight")),
      );
    expect(["Ada", "Storyteller"].map((seat) => fileFor(seat).includes("Bane"))).toStrictEqual([false, true]);
  });

  test("keeps an item's name as written, and reports a field that it does not know", () => {
    const table = seated().send("Ada", knight());
    const file = JSON.parse(
      JSON.stringify(fileOf(table.rules, table.state, { storyteller: true }, table.character("Knight"))),
    );
    const withItem = (more) => ({
      type: "import-character",
      file: { ...file, name: "Twin", belongings: [{ ...file.belongings[0], name: "Seiðr & Co", ...more }] },
    });
    expect(table.attempt("Storyteller", withItem({ maker: "Ulf" })).message).toMatch(/no field called “maker”/);
    expect(table.tell(withItem()).gear("Twin", "Seiðr & Co")).toBeDefined();
  });

  test.each([
    [[], "That is not a character file from Realms."],
    [{ realms: "character", format: 99, game: "roa" }, /newer version/],
    [{ realms: "character", format: 1, game: "freeform" }, /another game/],
    [{ realms: "character", format: 1, game: "roa", name: "Ann" }, "In the character file, “sheet” is missing."],
  ])("%j is refused", (file, message) => {
    expect(seated().attempt("Ada", { type: "import-character", file }).message).toMatch(message);
  });
});

test("with approval on, a character waits, can be sent back, and is seen by no other player", () => {
  const table = seated().join("Ben").setting("approval").send("Ada", knight());
  const seat = table.seat("Ada").id;
  table.tell({ type: "return-character", seat, comment: "Too grand" });
  expect([
    table.view("Ada").proposals[seat].comment,
    table.view("Ben").proposals,
    table.character("Knight"),
  ]).toStrictEqual(["Too grand", {}, undefined]);
  table.send("Ada", knight({ skills: { Spear: 30 } })).tell({ type: "approve-character", seat });
  expect(table.view("Ada")).toMatchObject({ proposals: {}, characters: { [table.id("Knight")]: { played: true } } });
  expect(table.skill("Knight", "Spear").rating).toBe(30);
});
