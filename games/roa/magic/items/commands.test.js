import { describe, expect, test } from "vitest";
import { bandit, knight, Scene, sceneWith, wizard } from "../../testing.js";
import { DAY, HOUR, YEAR } from "../../../../src/kit/time.ts";
import { isOneOf } from "../../rules/kin.ts";
import { itemPlanSchema, stepsOf } from "./plan.ts";

const party = (more) =>
  sceneWith(bandit({ health: 30 }))
    .join("Ada")
    .send("Ada", knight({ gear: { "Broad sword": 1, Rod: 1, Garnet: 2 }, constitution: 18, ...more }));
const item = (table, name = "Rod") => ({ character: table.id("Knight"), belonging: table.gear("Knight", name).id });
const power = (table, name = "Rod") =>
  table.view().characters[table.id("Knight")].details.belongings.find((each) => each.name === name).traits.powers[0];
const rod = (more, about, table = party()) =>
  table.tell({
    type: "roa.add-power",
    ...item(table),
    name: "Spark",
    known: true,
    power: { kind: "on-command", spell: "Cinder", ...more },
    ...about,
  });
const use = (table, name, ...faces) =>
  table.send(
    "Ada",
    { type: "roa.use-power", ...item(table, name), power: power(table, name).id, target: table.id("Bandit") },
    faces,
  );
/** Cinder does 2. */
const HIT = [1, 1];
const spent = (table) => use(use(table, "Rod", ...HIT), "Rod", ...HIT);
const damage = (table, name) => table.character(name).sheet.damage;
const swordSkill = (table, seat) =>
  table.sheet("Knight", seat).skills.find(({ name }) => name === "Broad sword").chance.total;
const seenByAda = (table) => JSON.stringify([table.journal("Ada"), table.view("Ada")]);

describe("an item that refills", () => {
  test("goes on replenishing in the stash", () => {
    const table = spent(rod({ uses: 2, replenish: "weekly" })).pass(3 * DAY);
    table
      .tell({ type: "move-belonging", from: table.id("Knight"), to: "stash", belonging: item(table).belonging })
      .pass(5 * DAY);
    table.tell({
      type: "move-belonging",
      from: "stash",
      to: table.id("Knight"),
      belonging: table.state.play.hoards.stash.belongings[0].id,
    });
    expect([power(table).uses, power(table.pass(5 * DAY)).uses, power(table.pass(DAY)).uses]).toStrictEqual([1, 1, 2]);
  });

  test("drains what it is fed, for more uses the stronger that is", () => {
    const table = spent(rod({ uses: 2, regenerates: { from: "Garnet", strength: -1 } }));
    const feed = () => table.attempt("Ada", { type: "roa.feed-item", ...item(table), power: power(table).id })?.code;
    expect([feed(), power(table).uses, feed()]).toStrictEqual([undefined, 2, "unchanged"]);
    expect(table.gear("Knight", "Garnet (mana dead)").quantity).toBe(1);
    expect([spent(table) && feed(), spent(table) && feed()]).toStrictEqual([undefined, "no-material"]);
  });

  test("by moonlight gains on each night of full moon", () => {
    const table = spent(rod({ uses: 2, regenerates: { from: "moonlight" } }));
    expect([14, 2, 30].map((days) => power(table.pass(days * DAY)).uses)).toStrictEqual([0, 1, 2]);
  });

  test("takes one more casting at the bench to regenerate", () => {
    const { spells } = sceneWith(wizard({ spells: ["Enchant Object", "Cinder"] })).character("Wizard").sheet;
    const plan = itemPlanSchema.parse({
      powers: [{ spell: "Cinder", word: "Kindle", regenerates: { from: "Garnet" } }],
    });
    const [, regenerating, cinder] = stepsOf(spells, plan, "plan");
    expect([
      regenerating.days,
      regenerating.otherwise.stores[0].regenerates,
      cinder.gives.stores[0].regenerates,
    ]).toStrictEqual([6, undefined, { from: "Garnet", uses: 1 }]);
  });
});

describe("a flawed power", () => {
  test.each([
    [{ power: "double" }, [1, 1, 1, 1], { Bandit: 4, Knight: 0 }],
    [{ power: "wrong-target" }, [3, 3], { Bandit: 0, Knight: 6 }],
    [{ effect: "none" }, [], { Bandit: 0, Knight: 0 }],
  ])("of %j comes out so, and spends its use", (distortion, faces, hurt) => {
    const table = use(rod({ uses: 2 }, { distortion }), "Rod", ...faces);
    expect([{ Bandit: damage(table, "Bandit"), Knight: damage(table, "Knight") }, power(table).uses]).toStrictEqual([
      hurt,
      1,
    ]);
    expect(seenByAda(table)).not.toMatch(/flaw|distortion/);
  });

  test("that is always on looks sound to its holder", () => {
    const table = party({ skills: { "Broad sword": 70 } });
    table.tell({
      type: "roa.add-power",
      ...item(table, "Broad sword"),
      name: "Sure",
      known: true,
      distortion: { effect: "opposite" },
      power: { kind: "always-on", to: "skills", value: 10 },
    });
    expect([swordSkill(table, "Ada"), swordSkill(table)]).toStrictEqual([80, 60]);
  });
});

describe("an item that is only for some", () => {
  test.each([
    ["Elves", "Half-elf ranger", true],
    ["Dwarves", "Dwarf", true],
    ["Wizards", "Hedge wizard", true],
    ["Elves", "Shelf maker", false],
    ["Men", "Woman at arms", false],
  ])("for %s, held by a %s: %s", (group, calling, works) => expect(isOneOf(group, [calling])).toBe(works));

  test("does nothing for anyone else, until the Storyteller counts them in", () => {
    const table = party();
    const plan = { powers: [{ spell: "Cinder", word: "Kindle" }], onlyFor: "Elves" };
    table.tell({
      type: "roa.make-item",
      character: table.id("Knight"),
      name: "Twig",
      known: true,
      magic: { kind: "item", plan },
    });
    use(table, "Twig");
    expect([table.last("Ada").title, power(table, "Twig").uses]).toStrictEqual([
      "Knight tries the twig, and nothing happens",
      1,
    ]);
    use(table.tell(table.last().offers[0].command), "Twig", ...HIT);
    expect(damage(table, "Bandit")).toBe(2);
    expect(seenByAda(table)).not.toContain("Elves");
  });
});

test("an item flickers on the day that the dice name, and only the Storyteller is told", () => {
  const table = rod({})
    .pass(YEAR, "adventuring", [2])
    .pass(2 * DAY - 8 * HOUR, "adventuring", [3]);
  expect(use(table, "Rod").last().title).toBe("Knight’s rod has flickered out");
  expect(seenByAda(table)).not.toContain("flicker");
  expect(damage(use(table.pass(2 * HOUR), "Rod", ...HIT), "Bandit")).toBe(2);
});

test("with the game's own magic off, no item casts and nobody can be hired", () => {
  const table = new Scene({ magic: "anaams" })
    .tell(bandit())
    .join("Ada")
    .send("Ada", knight({ gear: { Rod: 1 } }));
  rod({}, {}, table).setting("own-magic", "off");
  expect(() => use(table, "Rod")).toThrow("own magic off");
  expect(() => table.tell({ type: "roa.hire-casting", character: table.id("Knight"), spell: "Levitate" })).toThrow(
    "own magic off",
  );
});
