import { describe, expect, test } from "vitest";
import { bandit, fightWith, hero, knight, sceneWith } from "../testing.js";
import { DAY } from "../../../src/kit/time.ts";
import { tally } from "../../../src/kit/tally.ts";
import { damageOf } from "../rules/damage.ts";
import { winners } from "../rules/skill-roll.ts";
import { tactics } from "../rules/tactics.ts";

const conditionsOf = (table, name) => table.character(name).conditions.map((each) => each.name);

describe("experience", () => {
  test("comes once from each opponent, in each skill used", () => {
    const table = fightWith(knight(), bandit());
    const before = ["Broad sword", "Shield"].map((skill) => table.skill("Knight", skill).experience);
    table.fightRound(90, 90).fightRound(90, 90).tell({ type: "roa.end-fight" });
    expect(
      ["Broad sword", "Shield"].map((skill, index) => table.skill("Knight", skill).experience - before[index]),
    ).toStrictEqual([2, 3]);
    expect(table.last().rows).toStrictEqual([
      { label: "Knight", text: "earns experience: 2 in Broad sword and 3 in Shield." },
    ]);
  });

  test("comes from another roll only if it is dangerous", () => {
    const table = sceneWith(hero("Thief"));
    const ask = (dangerous) =>
      table.tell(
        { type: "roa.ask-roll", dangerous, rolls: [{ character: table.id("Thief"), skill: "Climbing" }] },
        [50],
      );
    expect(ask(false).last().notes).toStrictEqual([]);
    expect(ask(true).last().notes).toStrictEqual(["Thief earns 5 experience.", "Thief’s Climbing rises to 15%."]);
  });
});

test("a similar weapon is used at −20, and that does not chain", () => {
  const table = sceneWith(hero("Guard", { skills: { "Broad sword": 70 } }));
  const needed = (skill) =>
    table.tell({ type: "roa.roll", character: table.id("Guard"), skill }, [98]).last().rolls[0].needed.total;
  expect(["Short sword", "Axe", "Bow"].map(needed)).toStrictEqual([50, 30, 10]);
});

describe("tactics", () => {
  const duel = (tactic, foe) =>
    fightWith(knight(), bandit({ health: 30, ...foe })).order("Knight", "melee", { tactic });

  test.each([
    ["heavy", 50, 8, []],
    ["careful", 70, 4, []],
    ["legs", 55, 5, ["Prone"]],
    ["head", 35, 6, ["Stunned"]],
  ])("%s rolls at %i and does %i", (tactic, chance, damage, conditions) => {
    const table = duel(tactic).fightRound(20, 90, 5);
    expect([table.needs()[0], 30 - table.health().Bandit, conditionsOf(table, "Bandit")]).toStrictEqual([
      chance,
      damage,
      conditions,
    ]);
  });

  test("a gap halves armor", () => expect(duel("gap", { armor: 7 }).fightRound(20, 90, 5).health().Bandit).toBe(27));

  test("a feint leaves the opponent off balance for one round", () => {
    const table = duel("feint").fightRound(20, 90).order("Knight", "melee").fightRound(90, 90);
    expect([table.needs(), conditionsOf(table, "Bandit")]).toStrictEqual([[60, 35], []]);
  });

  test("a disarmed weapon falls to the ground, but a claw does not", () => {
    expect(duel("disarm").fightRound(20, 90).view().hoards.ground.belongings).toMatchObject([{ name: "Club" }]);
    const clawed = duel("disarm", { attacks: [{ name: "Claw", damage: "1D4" }] }).fightRound(20, 90);
    expect(clawed.last().notes).toStrictEqual(["Bandit has no weapon to lose."]);
  });

  test("no manoeuvre does the most damage everywhere, and each that only wounds does somewhere", () => {
    const faces = Array.from({ length: 100 }, (_, index) => index + 1);
    function meanDamage({ chance, damage, halvesArmor }, skill, armor) {
      const wins = faces.flatMap((own) =>
        faces.filter(
          (face) =>
            winners([
              { chance: skill + chance, face: own },
              { chance: 50, face },
            ])[0],
        ),
      );
      const blows = faces
        .slice(1, 9)
        .map(
          (face) =>
            damageOf({
              force: tally([{ value: face + damage }]),
              armor: [{ value: halvesArmor ? Math.floor(armor / 2) : armor }],
            }).amount,
        );
      return wins.length * blows.reduce((sum, each) => sum + each);
    }
    const ways = [
      { name: "Quick", chance: 0, damage: 0 },
      ...Object.values(tactics).filter(({ damage }) => damage !== "none"),
    ];
    const best = (skill, armor) =>
      ways.toSorted((a, b) => meanDamage(b, skill, armor) - meanDamage(a, skill, armor))[0].name;
    expect([best(12, 0), best(45, 0), best(90, 2), best(70, 9)]).toStrictEqual([
      "Careful thrust",
      "Quick",
      "Heavy blow",
      "Aim for a gap",
    ]);
  });
});

test("the surprised only defend, for one round", () => {
  const table = sceneWith(knight(), bandit()).tell({ type: "roa.begin-fight", surprised: "foe" });
  expect(table.fightRound(90, 20).needs()).toStrictEqual([70, 45]);
  expect(table.fightRound(90, 90).needs()).toStrictEqual([60, 65]);
});

test("someone who flees gets away unless wounded", () => {
  const table = fightWith(knight(), bandit()).order("Bandit", "flee");
  expect(table.fightRound(50, 90, 1).last().title).toBe("Bandit is caught while fleeing");
  expect(table.fightRound(90, 90).last().title).toBe("Bandit gets away");
  expect(table.view().modules.roa.fight.orders[table.id("Knight")].kind).toBe("wait");
});

test("a dull fight runs on until something changes", () => {
  const table = fightWith(bandit()).join("Ada").send("Ada", knight());
  table.tell({ type: "roa.run-on" }, [90, 90, 91, 91, 30, 90, 2]);
  expect([table.view().modules.roa.fight.round, table.health().Knight]).toStrictEqual([4, 8]);
});

test("by a setting, a round waits for nobody", () => {
  const table = fightWith(bandit())
    .join("Ada")
    .send("Ada", knight())
    .setting("roa.rounds", "at-once")
    .fightRound(90, 90);
  expect(table.view().modules.roa.fight.round).toBe(2);
});

test("the chance that a prompt shows is the chance that is used", () => {
  const table = fightWith(bandit()).join("Ada").send("Ada", knight()).fightRound(90).condition("Bandit", "Asleep");
  expect(table.send("Ada", { type: "answer", prompt: table.prompts()[0].id }, [90]).needs()).toStrictEqual([65, 60]);
});

test("range follows Strength, and the far half of it is harder", () => {
  const table = fightWith(
    hero("Archer", { strength: 8, skills: { Bow: 60 }, gear: { "Short bow": 1, Arrows: 5 } }),
    bandit(),
  ).order("Bandit", "wait");
  const { range } = table.sheet("Archer").manoeuvres.find(({ order }) => order.kind === "shoot");
  const shoot = (distance) => table.order("Archer", "shoot", { weapon: "Short bow", distance });
  expect(range).toBe(0.8 * table.gear("Archer", "Short bow").traits.weapon.range);
  expect(() => shoot(range + 1)).toThrow(`reaches only ${range} yards`);
  expect(shoot(range).fightRound(90).needs()).toStrictEqual([40]);
});

test("a great fumble offers the Storyteller its consequences, and nobody else", () => {
  const table = fightWith(knight(), bandit()).join("Ada").fightRound(88, 90, 99);
  const { offers } = table.last();
  expect([table.last("Ada").offers, offers.length]).toStrictEqual([undefined, 3]);
  expect(table.tell(offers[1].command).view().hoards.ground.belongings).toMatchObject([{ name: "Broad sword" }]);
});

test("fallen foes leave their weapons and money", () => {
  const table = fightWith(knight(), bandit({ count: 2, purse: "3 silver" }))
    .harm("Bandit 1", 10)
    .harm("Bandit 2", 10);
  const { belongings, purse } = table.tell({ type: "roa.end-fight" }).view().hoards.ground;
  expect([belongings, purse]).toMatchObject([[{ name: "Club", quantity: 2 }], 60]);
  expect(table.last().rows.at(-1)).toStrictEqual({ label: "On the ground:", text: "Club × 2 and 6 silver." });
});

describe("luck", () => {
  function lucky() {
    const table = sceneWith()
      .setting("roa.luck")
      .join("Ada")
      .send("Ada", hero("Hero", { skills: { Sorcery: 25, Climbing: 50 } }));
    const climb = (...faces) =>
      table.send("Ada", { type: "roa.roll", character: table.id("Hero"), skill: "Climbing" }, faces);
    const answer = (choice, faces, always) =>
      table.send("Ada", { type: "answer", prompt: table.prompts()[0].id, choice, always }, faces);
    return { table, climb, answer, left: () => table.sheet("Hero").luck.left };
  }

  test("buys rerolls while it lasts, and comes back a point a day", () => {
    const { table, climb, answer, left } = lucky();
    climb(60);
    answer("reroll", [70]);
    answer("reroll", [80]);
    expect(table.last().rolls.map(({ verdict }) => verdict)).toStrictEqual([
      "rerolled with luck",
      "rerolled with luck",
      "failure",
    ]);
    expect(left()).toBe(0);
    table.pass(DAY);
    expect(left()).toBe(1);
  });

  test("is not asked after a success, or after a standing answer", () => {
    const { climb, answer, left } = lucky();
    expect(climb(40).prompts()).toStrictEqual([]);
    climb(60);
    answer("keep", [], true);
    expect([climb(60).prompts(), left()]).toStrictEqual([[], 2]);
  });

  test("can turn a lost exchange", () => {
    const table = fightWith(bandit()).setting("roa.luck").join("Ada").send("Ada", knight());
    table
      .tell({ type: "set-standing-answer", character: table.id("Knight"), topic: "rolls", answer: "roll" })
      .fightRound(50, 70);
    table.send("Ada", { type: "answer", prompt: table.prompts()[0].id, choice: "reroll" }, [58, 3]);
    expect(table.health()).toStrictEqual({ Bandit: 6, Knight: 10 });
  });
});
