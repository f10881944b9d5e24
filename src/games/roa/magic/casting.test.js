import { describe, expect, test } from "vitest";
import { bandit, hero, knight, sceneWith, wizard } from "../../../../test/support/roa.js";
import { DAY, HOUR } from "../../../kernel/time.ts";

const cast = (table, spell, target, ...faces) =>
  table.tell({ type: "roa.cast", character: table.id("Wizard"), spell, target: target && table.id(target) }, faces);
const mana = (table) => table.meter("Wizard", "wizard-mana");
const charges = (table) => table.character("Wizard").sheet.charges;

test("a spell rolls on its weakest branch less 10 a level, and failing still costs its mana", () => {
  const table = cast(sceneWith(wizard()), "Jolt", undefined, 51);
  expect(table.last()).toMatchObject({ title: "Wizard fails to cast Jolt", rolls: [{ needed: { total: 50 } }] });
  expect([mana(table), charges(table)]).toStrictEqual([9, []]);
});

test("only a known spell can be cast, and only with enough mana", () => {
  const table = sceneWith(wizard(), bandit());
  expect(() => cast(table, "Marsh Light")).toThrow("Wizard knows no spell called “Marsh Light”.");
  expect(() => cast(table, "Cinder")).toThrow("Cinder needs a target.");
  table.tell({ type: "roa.set-number", character: table.id("Wizard"), number: "wizard-mana", value: 1 });
  expect(() => cast(table, "Cinder", "Bandit")).toThrow("Cinder needs 1 more mana.");
});

test("a priest draws on other skills and other mana", () => {
  const table = sceneWith(
    wizard({ skills: { Sorcery: 62, "Divine healing": 50 }, spells: ["Close Wounds"] }),
    knight(),
  );
  table.tell({ type: "roa.harm", character: table.id("Knight"), damage: "4" });
  cast(table, "Close Wounds", "Knight", 70, 6);
  expect(table.last()).toMatchObject({
    rolls: [{ needed: { total: 50 + 40 - 20 } }],
    outcomes: [{ kind: "healing", amount: 4 }],
  });
  expect([mana(table), table.meter("Wizard", "priest-mana"), table.health().Knight]).toStrictEqual([10, 1, 10]);
});

test("Heavy Eyes is resisted on Power or less, and wears off", () => {
  const table = cast(sceneWith(wizard(), bandit()), "Heavy Eyes", "Bandit", 30, 10);
  expect(table.character("Bandit").conditions).toStrictEqual([]);
  cast(table, "Heavy Eyes", "Bandit", 30, 11).pass(599);
  expect(table.character("Bandit").conditions).toMatchObject([{ name: "Asleep" }]);
  expect(table.pass(1).last().notes[0]).toBe("Bandit is no longer asleep.");
});

describe("Jolt", () => {
  const charged = (foe) => cast(sceneWith(wizard(), foe), "Jolt", undefined, 50).tell({ type: "roa.begin-fight" });

  test("goes through armor that stops the blow, and stuns for one round", () => {
    const table = charged(bandit({ armor: 9 })).fightRound(40, 90, 1, 11, 5);
    expect([table.health().Bandit, charges(table)]).toStrictEqual([5, []]);
    expect(table.fightRound(98).needs()).toStrictEqual([90]);
    expect(table.fightRound(98, 98).needs()).toStrictEqual([50, 65]);
  });

  test("is spent on a target that resists", () => {
    const table = charged(bandit({ armor: 9 })).fightRound(40, 90, 1, 10);
    expect([table.health().Bandit, charges(table)]).toStrictEqual([10, []]);
  });

  test.each([
    ["Chain mail", 5],
    ["Hard leather", 7],
  ])("leaves someone in %s with %i health", (armor, health) => {
    const table = charged(hero("Guard", { gear: { [armor]: 1 } })).condition("Guard", "Bound");
    expect(table.order("Wizard", "melee", { target: "Guard" }).fightRound(40, 1, 11, 5).health().Guard).toBe(health);
  });

  test("fades after an hour", () => {
    const table = cast(sceneWith(wizard()), "Jolt", undefined, 50).pass(HOUR - 1);
    expect(charges(table)).toHaveLength(1);
    expect(charges(table.pass(1))).toHaveLength(0);
  });

  test("needs a metal end", () => {
    expect(() => cast(sceneWith(wizard({ gear: { Quarterstaff: 1 } })), "Jolt")).toThrow(
      /needs a weapon with a metal end/,
    );
  });

  test("in a fight is the order for one round", () => {
    const table = sceneWith(wizard(), bandit()).tell({ type: "roa.begin-fight" }).order("Bandit", "wait");
    table.order("Wizard", "cast", { spell: "Jolt" }).fightRound(50);
    expect([mana(table), charges(table).length]).toStrictEqual([9, 1]);
    expect(table.view().modules.roa.fight.orders[table.id("Wizard")].kind).toBe("melee");
  });
});

describe("rest", () => {
  const spent = () => cast(sceneWith(wizard()), "Jolt", undefined, 90);

  test("eight unbroken hours of sleep bring mana back", () => {
    expect(
      mana(
        spent()
          .pass(4 * HOUR, "resting")
          .pass(4 * HOUR, "resting"),
      ),
    ).toBe(10);
    expect(
      mana(
        spent()
          .pass(4 * HOUR, "resting")
          .pass(60)
          .pass(4 * HOUR, "resting"),
      ),
    ).toBe(9);
    expect(mana(spent().pass(8 * HOUR))).toBe(9);
  });

  test("four days in bed heal one point, and travel heals none", () => {
    const table = sceneWith(knight());
    table.tell({ type: "roa.harm", character: table.id("Knight"), damage: "5" });
    expect(table.pass(30 * DAY).health().Knight).toBe(5);
    expect(table.pass(11 * DAY, "resting").health().Knight).toBe(7);
    expect(table.pass(DAY, "resting").health().Knight).toBe(8);
  });
});

test("an item casts its spell at the right word, and a wrong word reads like a plain item", () => {
  const table = sceneWith(knight(), bandit());
  const item = (name) => ({ character: table.id("Knight"), belonging: table.gear("Knight", name).id });
  const say = (name, word, ...faces) =>
    table.tell({ type: "roa.say-word", ...item(name), word, target: table.id("Bandit") }, faces).last().title;
  table.tell({
    type: "roa.add-power",
    ...item("Broad sword"),
    name: "Ember",
    power: { kind: "on-command", word: "Kindle", spell: "Cinder" },
  });
  expect(say("Broad sword", "Burn")).toBe(say("Large shield", "Burn").replace("large shield", "broad sword"));
  expect(say("Broad sword", "kindle", 3, 4)).toBe("Knight’s broad sword casts Cinder on Bandit");
  expect(table.health().Bandit).toBe(3);
});
