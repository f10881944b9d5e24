import { describe, expect, test } from "vitest";
import { bandit, hero, knight, sceneWith, wizard } from "../../testing.js";
import { spellSchema } from "../spell.ts";
import { DAY, HOUR, MINUTE, YEAR } from "../../../../src/kit/time.ts";

const mage = (name, more) => ({ ...wizard(more), name });
const teach = (table, name, spell) => {
  const whole = spellSchema.parse({ level: 1, branches: ["sorcery"], range: 40, ...spell });
  return table.tell({ type: "roa.teach-spell", character: table.id(name), spell: whole });
};
const turned = (table, name) => table.tell({ type: "set-side", character: table.id(name), side: "foe" });

describe("two wizards", () => {
  const duel = (more) => turned(sceneWith(wizard(), mage("Rival", more)), "Rival");
  const heavyEyes = (table, ...faces) => table.cast("Wizard", "Heavy Eyes", { target: "Rival" }, 10, ...faces);

  test.each([
    ["wins the contest, and needs no more", [50, 40], []],
    ["ties, which is a win", [40, 40], []],
    ["loses it, and resists with Power", [30, 40, 15], []],
    ["fails at both", [30, 40, 16], ["Asleep"]],
    ["fumbles, and so cannot resist", [77, 40, 1], ["Asleep"]],
  ])("the defender %s", (_, faces, conditions) =>
    expect(heavyEyes(duel(), ...faces).conditions("Rival")).toStrictEqual(conditions),
  );

  test("one who stops resisting makes no roll, until they resist again or sleep", () => {
    const resisting = (table, on) => table.tell({ type: "roa.resist-magic", character: table.id("Rival"), on });
    const table = heavyEyes(resisting(duel(), false));
    expect(table.conditions("Rival")).toStrictEqual(["Unresisting", "Asleep"]);
    expect(JSON.stringify(heavyEyes(table, 50, 40).last().notes)).toContain("turns the spell aside");
    expect(heavyEyes(resisting(resisting(duel(), false), true), 50, 40).conditions("Rival")).toStrictEqual([]);
  });

  test("a great fumble doubles the damage, and mana stops some, up to Power", () => {
    const table = duel({ power: 5, constitution: 18, skills: { Sorcery: 70 } }).cast(
      "Wizard",
      "Cinder",
      { target: "Rival" },
      10,
      88,
      40,
      99,
      3,
      4,
    );
    expect([table.health().Rival, table.meter("Rival", "wizard-mana")]).toStrictEqual([18 - 14 + 5, 3]);
  });

  test("a sleeper tries again, and wakes by winning", () => {
    const table = heavyEyes(duel(), 30, 40, 16);
    table.tell(
      { type: "roa.throw-off", character: table.id("Rival"), spell: table.character("Rival").sheet.lasting[0].id },
      [50, 40],
    );
    expect(table.conditions("Rival")).toStrictEqual([]);
  });

  test("a counter undoes its one spell, once", () => {
    const table = sceneWith(wizard(), mage("Rival", { spells: ["Counter Cinder"] })).cast(
      "Rival",
      "Counter Cinder",
      {},
      10,
    );
    table.cast("Wizard", "Cinder", { target: "Rival" }, 10);
    expect([table.health().Rival, table.lasting("Rival")]).toStrictEqual([10, []]);
  });

  test("a foe's spell is sensed by its kind, and named only on a roll", () => {
    const seen = (face) => {
      const table = sceneWith(mage("Rival", { spells: ["Levitate"] }));
      turned(table, "Rival").join("Ada").send("Ada", wizard()).join("Ben").cast("Rival", "Levitate", {}, 10, face);
      return ["Ada", "Ben"].map((seat) => `${table.last(seat).title}. ${table.last(seat).notes.slice(1).join("")}`);
    };
    expect(seen(62)).toStrictEqual([
      "Rival casts a spell. Wizard senses a wizard’s sorcery, of 2 mana. It is Levitate.",
      "Rival casts a spell. ",
    ]);
    expect(seen(63)[0]).toBe("Rival casts a spell. Wizard senses a wizard’s sorcery, of 2 mana.");
  });
});

test("the strongest boost lends a knight a defence, takes off damage and is spent", () => {
  const table = sceneWith(wizard({ spells: ["Boost Against Sorcery", "Boost Against Fire", "Cinder"] }), knight());
  table
    .cast("Wizard", "Boost Against Sorcery", { target: "Knight" }, 10)
    .cast("Wizard", "Boost Against Fire", { target: "Knight" }, 10);
  const { rolls } = table.cast("Wizard", "Cinder", { target: "Knight" }, 10, 90, 40, 6, 6).last();
  expect([rolls[1].needed.total, table.health().Knight, table.lasting("Knight")]).toStrictEqual([
    20,
    10,
    ["Boost Against Sorcery"],
  ]);
});

test("resisting for half and blocking for half leave a quarter", () => {
  const table = sceneWith(wizard(), knight());
  teach(table, "Wizard", {
    name: "Blast",
    resistible: "half",
    blockable: "half",
    effects: [{ kind: "harm", damage: "8" }],
  });
  expect(table.cast("Wizard", "Blast", { target: "Knight" }, 10, 10, 50).health().Knight).toBe(8);
});

describe("a lasting spell", () => {
  const might = (name, by, duration = HOUR) => ({
    name,
    duration,
    effects: [{ kind: "change", number: "strength", by }],
  });
  const strength = (table) => table.sheet("Wizard").abilities.strength;
  const mighty = () =>
    teach(teach(sceneWith(wizard()), "Wizard", might("Might", 2)), "Wizard", might("Great might", 4, MINUTE));
  const command = (table, type, more) =>
    table.tell({ type, character: table.id("Wizard"), spell: table.character("Wizard").sheet.lasting[0].id, ...more });

  test("displaces a weaker one, is not displaced by it, and is taken off at its end", () => {
    const table = mighty()
      .cast("Wizard", "Might", {}, 10)
      .cast("Wizard", "Great might", {}, 10)
      .cast("Wizard", "Might", {}, 10);
    expect([strength(table), table.lasting("Wizard"), strength(table.pass(MINUTE))]).toStrictEqual([
      14,
      ["Great might"],
      10,
    ]);
  });

  test("is sustained while mana lasts", () => {
    const table = command(mighty().cast("Wizard", "Might", {}, 10), "roa.sustain", { on: true });
    expect([strength(table.pass(10 * HOUR - 1)), strength(table.pass(1))]).toStrictEqual([12, 10]);
  });

  test("is ended by its caster, or by dispelling", () => {
    const ended = command(mighty().cast("Wizard", "Might", {}, 10), "roa.end-spell");
    expect([strength(ended), ended.last().title]).toStrictEqual([10, "Might on Wizard ends"]);
    const table = teach(mighty(), "Wizard", { name: "Undo", effects: [{ kind: "dispel", level: 1 }] });
    expect(strength(table.cast("Wizard", "Might", {}, 10).cast("Wizard", "Undo", {}, 10))).toBe(10);
  });

  test("once permanent, flickers on the day that the dice name", () => {
    const table = teach(sceneWith(wizard({ skills: { Sorcery: 120 } })), "Wizard", might("Might", 2));
    teach(table, "Wizard", { name: "For good", level: 9, effects: [{ kind: "permanent" }] })
      .cast("Wizard", "Might", {}, 10)
      .cast("Wizard", "For good", {}, 10);
    expect(strength(table.pass(100 * DAY, "adventuring", [100, 3]))).toBe(10);
    expect([strength(table.pass(3 * HOUR)), strength(table.pass(YEAR, "adventuring", [366]))]).toStrictEqual([12, 12]);
  });

  test("does not add to an item's bonus of the same kind", () => {
    const table = sceneWith(wizard({ spells: ["Skill Enhance I"] }), knight());
    const power = { kind: "always-on", to: "skill", which: "Broad sword", value: 15 };
    table.tell({
      type: "roa.add-power",
      character: table.id("Knight"),
      belonging: table.gear("Knight", "Broad sword").id,
      name: "Keen",
      power,
    });
    table.join("Ada").cast("Wizard", "Skill Enhance I", { target: "Knight" }, 10);
    expect(["Storyteller", "Ada"].map((seat) => table.sheet("Knight", seat).skills[0].chance.total)).toStrictEqual([
      85, 75,
    ]);
  });
});

test("what is summoned follows its caster's player, and goes when the spell does", () => {
  const table = sceneWith().join("Ada").send("Ada", wizard());
  const creature = { name: "Hound", skill: 30, armor: 0, health: 5, attacks: [] };
  teach(table, "Wizard", { name: "Call", targets: 0, duration: MINUTE, effects: [{ kind: "summon", creature }] }).cast(
    "Wizard",
    "Call",
    {},
    10,
  );
  expect(table.view("Ada").characters[table.id("Hound")].played).toBe(true);
  expect(table.pass(MINUTE).character("Hound")).toBeUndefined();
});

describe("a spell reveals", () => {
  const reveal = (table, what) =>
    teach(table, "Wizard", { name: what, targets: 0, effects: [{ kind: "reveal", what }] })
      .cast("Wizard", what, {}, 10)
      .last()
      .notes.slice(0, -1);

  test("who is hidden", () =>
    expect(reveal(sceneWith(wizard(), bandit({ hidden: 1 })), "hidden")).toStrictEqual(["Bandit is revealed."]));

  test("magic, and the traces of casting", () => {
    expect(reveal(sceneWith(wizard()).cast("Wizard", "Jolt", {}, 10), "magic")).toStrictEqual([
      "A wizard’s sorcery and enchantment lies on Wizard.",
      "Spells have drained this place for 1 day to come.",
    ]);
  });

  test("an imprint, which is known again and never named", () => {
    const table = sceneWith(wizard(), mage("Other"), hero("Guard", { gear: { Dagger: 1 } })).cast(
      "Other",
      "Jolt",
      { target: "Guard" },
      10,
    );
    expect([reveal(table, "imprint"), reveal(table, "imprint")].flat()).toStrictEqual([
      "A spell on Guard bears imprint 1, which is new.",
      "A spell on Guard bears imprint 1, which is familiar.",
    ]);
  });
});
