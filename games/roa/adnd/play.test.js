import { describe, expect, test } from "vitest";
import { convert } from "../../../src/library/convert.ts";
import { bandit, creature, hero, knight, sceneWith, wizard } from "../testing.js";
import { draftOf } from "./characters/draft.ts";
import { importer } from "./importer.ts";
import { rulesFor } from "../../../src/kit/testing/catalog.js";

const MISS = 90;
const shelve = ({ kind, entry }) => ({ type: "save-entry", kind, entry });

describe("an imported creature", () => {
  const against = (statistics, about = "", fighter = knight()) =>
    sceneWith(
      fighter,
      shelve(importer.creature({ name: "Thing", statistics: `AC 10; HD 2; THAC0 11; ${statistics}`, about })),
      creature("Thing"),
    ).begin();

  test("paralyses with a touch that does no damage", () =>
    expect(against("#AT 1 touch; D paralysis").fightRound(MISS, 30, 20).conditions("Knight")).toEqual(["Paralysed"]));

  test("drains two levels", () =>
    expect(against("#AT 1 touch; D energy drain (2 levels)").fightRound(MISS, 30, 20).sheet("Knight").fullHealth).toBe(
      6,
    ));

  test("turns to stone by its gaze", () =>
    expect(
      against("D 1-6", "Whoever meets its gaze is turned to stone.").fightRound(MISS, MISS, 20).conditions("Knight"),
    ).toEqual(["Turned to stone"]));

  test("regenerates", () =>
    expect(
      against("D 1-6", "It regenerates 2 hit points a round.").harm("Thing", 5).fightRound(MISS, MISS).health().Thing,
    ).toBe(11));

  test("breathes fire", () => {
    const table = against("D 1-6", "It breathes fire in a cone 20' long, for 1d4 damage per hit die.");
    expect(
      table
        .order("Thing", "power", { power: "Fire breath", target: "Knight" })
        .fightRound(MISS, MISS, MISS, 3, 4)
        .health().Knight,
    ).toBe(3);
  });

  test("shrugs off a plain sword, and not one with a plus", () => {
    const proof = "D 1-6; ML 20; SD +1 or better weapon to hit";
    expect(against(proof).fightRound(30, MISS).health().Thing).toBe(14);
    const table = sceneWith(
      shelve(importer.item("Broadsword +2")),
      knight({ gear: { "Broadsword +2": 1, "Large shield": 1 } }),
      shelve(importer.creature({ name: "Thing", statistics: `AC 10; HD 2; ${proof}`, about: "" })),
      creature("Thing"),
    ).begin();
    expect([table.fightRound(30, MISS, 4).health().Thing, table.needs()[0]]).toEqual([7, 70]);
  });
});

describe("an imported spell", () => {
  function knowing(name, level, duration, text, skill = 95) {
    const [{ entry }] = convert(
      `## ${name}\n\nRange: 90'\n\nMagic-User ${level}\n\nDuration: ${duration}\n\n${text}`,
    ).spells;
    const skills = { Sorcery: skill, Possession: skill, Healing: skill };
    return sceneWith(shelve({ kind: "spells", entry: { ...entry, name: "It" } }), wizard({ skills, spells: ["It"] }));
  }
  const FIREBALL = [
    "Fireball",
    3,
    "instant",
    "Flames fill a 20' radius, for 1d6 damage per level (maximum 7d6). A save is for half.",
  ];

  test.each([
    [65, 5],
    [70, 6],
    [95, 7],
  ])("burns all in its area, and at skill %i rolls %i dice", (skill, dice) => {
    const foes = ["Near", "Next", "Far"].map((name) => bandit({ name, health: 30 }));
    const table = foes.reduce((scene, foe) => scene.tell(foe), knowing(...FIREBALL, skill));
    table.onMap({ Wizard: [1, 5], Near: [10, 5], Next: [11, 6], Far: [20, 5] });
    table.cast("Wizard", "It", { at: { x: 10, y: 5 } }, 10, 20, 20, ...Array(dice).fill(2));
    expect(table.health()).toMatchObject({ Near: 30 - 2 * dice, Next: 30 - 2 * dice, Far: 30 });
  });

  test("heals", () => {
    const table = knowing("Cure Light Wounds", 1, "instant", "A touch heals 1d6+1 points of damage.")
      .tell(knight())
      .harm("Knight", 8);
    expect(table.cast("Wizard", "It", { target: "Knight" }, 10, 4).health().Knight).toBe(7);
  });

  test("puts to sleep only those of few Hit Dice", () => {
    const table = knowing("Sleep", 1, "1 turn", "Those of 4 or fewer hit dice nod off. No save is allowed.");
    table.tell(bandit({ name: "Imp", health: 18 })).tell(bandit({ name: "Brute", health: 20 }));
    table.cast("Wizard", "It", { targets: ["Imp", "Brute"] }, 10, 2, 2);
    expect([table.conditions("Imp"), table.conditions("Brute")]).toEqual([["Asleep"], []]);
  });
});

describe("an imported item", () => {
  const holding = (name) =>
    sceneWith(shelve(importer.item(name)), hero("Knight", { gear: { [name]: 1 } }), bandit({ health: 30 }));
  const using = (table, name, target) => {
    const { id, traits } = table.gear("Knight", name);
    return {
      type: "roa.use-power",
      character: table.id("Knight"),
      belonging: id,
      power: traits.powers[0].id,
      target: table.id(target),
    };
  };

  test("a wand burns until it is spent", () => {
    const name = "Wand of Fireballs (1 charge)";
    const table = holding(name);
    expect(table.tell(using(table, name, "Bandit"), [20, 1, 2, 3, 4, 5, 6]).health().Bandit).toBe(9);
    expect(() => table.tell(using(table, name, "Bandit"))).toThrow("spent");
  });

  test("a potion heals, and a scroll puts to sleep", () => {
    const drunk = holding("Potion of Healing").harm("Knight", 8);
    expect(drunk.tell(using(drunk, "Potion of Healing", "Knight"), [5]).health().Knight).toBe(7);
    const read = holding("Scroll of Sleep").tell(bandit({ name: "Imp" }));
    expect(read.tell(using(read, "Scroll of Sleep", "Imp"), [20]).conditions("Imp")).toEqual(["Asleep"]);
  });

  test("a character keeps theirs, and the plus of their armor counts once", () => {
    const line =
      "Aldith, 6th-level fighter: AC 4; S 16, D 14, C 16, I 10, W 12, Ch 13; chain mail +1, potion of healing.";
    const { draft, items } = draftOf(convert(line).characters[0], rulesFor("roa").content);
    const table = sceneWith(...items.map((entry) => shelve({ kind: "gear", entry })), {
      type: "roa.create-character",
      ...draft,
    });
    expect([table.sheet("Aldith").armor.total, table.gear("Aldith", "Potion of healing").traits.consumed]).toEqual([
      6,
      "potion",
    ]);
  });
});
