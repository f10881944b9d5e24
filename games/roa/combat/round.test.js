import { describe, expect, test } from "vitest";
import { bandit, fightWith, hero, knight } from "../testing.js";

const duel = (...both) => fightWith(...both).order("Bandit", "melee");

describe("melee", () => {
  test("the higher success hits", () => {
    const table = duel(knight(), bandit()).fightRound(50, 40, 4);
    expect(table.needs()).toStrictEqual([60, 45]);
    expect(table.health()).toStrictEqual({ Knight: 10, Bandit: 5 });
  });

  test("a tied round wounds both fighters", () => {
    expect(duel(knight(), bandit()).fightRound(31, 31, 6, 4).health()).toStrictEqual({ Knight: 6, Bandit: 3 });
  });

  test("Strength adds, armor takes off, and a great feat doubles what is left", () => {
    const table = duel(knight({ strength: 13 }), bandit({ armor: 4, health: 20 })).fightRound(44, 10, 5);
    expect(table.health().Bandit).toBe(20 - (6 + 3 - 4) * 2);
  });

  test("by a setting, a great feat doubles before armor", () => {
    const table = duel(knight(), bandit({ armor: 9 })).setting("roa.double-before-armor");
    expect(table.fightRound(44, 10, 5).health().Bandit).toBe(10 - (12 - 9));
  });

  test("a loser's doubles are no great feat, unless doubles win contests", () => {
    expect(duel(knight(), bandit()).fightRound(11, 40, 3).health()).toStrictEqual({ Knight: 7, Bandit: 10 });
    const table = duel(knight(), bandit()).setting("roa.doubles-beat-plain");
    expect(table.fightRound(11, 40, 3).health()).toStrictEqual({ Knight: 10, Bandit: 2 });
  });

  test("a fumble is rolled again, named, and changes no number", () => {
    const table = duel(knight(), bandit()).fightRound(77, 90, 88);
    expect(table.last().badge.text).toBe("Great fumble");
    expect(table.health()).toStrictEqual({ Knight: 10, Bandit: 10 });
  });

  test("a monster goes all out: it must win to hit, and any success hits it", () => {
    const table = fightWith(knight(), bandit()).fightRound(5, 64, 2, 6);
    expect(table.needs()).toStrictEqual([60, 65]);
    expect(table.health()).toStrictEqual({ Knight: 4, Bandit: 7 });
    expect(table.fightRound(50, 40, 1).health()).toStrictEqual({ Knight: 4, Bandit: 5 });
  });

  test("two who go all out each make a plain roll", () => {
    const table = fightWith(knight(), bandit()).order("Knight", "all-out").fightRound(89, 2, 1, 1);
    expect(table.needs()).toStrictEqual([90, 65]);
    expect(table.health()).toStrictEqual({ Knight: 9, Bandit: 8 });
  });

  test("all-out defence adds 40 and deals no damage", () => {
    const table = duel(knight(), bandit()).order("Knight", "defend").fightRound(40, 85);
    expect(table.needs()).toStrictEqual([45, 90]);
    expect(table.health()).toStrictEqual({ Knight: 10, Bandit: 10 });
  });

  test("the second attacker meets a defence at -20, and the third at -40", () => {
    const table = fightWith(knight(), bandit({ count: 3 })).fightRound(90, 90, 90, 20, 5, 90, 3);
    expect(table.needs()).toStrictEqual([60, 65, 65, 30, 65, 10]);
    expect(table.health()).toStrictEqual({ Knight: 7, "Bandit 1": 10, "Bandit 2": 10, "Bandit 3": 10 });
  });

  test("a second weapon rolls at -10 against the defender's one roll", () => {
    const rogue = hero("Rogue", {
      skills: { "Short sword": 60, Dagger: 60, Dodge: 60 },
      gear: { "Short sword": 1, Dagger: 1 },
    });
    const table = duel(rogue, bandit({ health: 20 })).fightRound(58, 30, 30, 2, 1);
    expect(table.needs()).toStrictEqual([60, 50, 45]);
    expect(table.health().Bandit).toBe(20 - 3 - 2);
    expect(table.fightRound(58, 30, 29, 2).health().Bandit).toBe(15 - 3);
  });

  test("a punch does 0 or 1", () => {
    const table = duel(hero("Monk", { skills: { Brawling: 50, Dodge: 50 } }), bandit());
    expect(table.order("Monk", "melee", { unarmed: "punch" }).fightRound(20, 90, 2).health().Bandit).toBe(9);
  });

  test("a kick is on offer once, with a weapon in hand or without", () => {
    const table = fightWith(knight(), hero("Monk"), bandit());
    const blows = (name) =>
      table.sheet(name).manoeuvres.flatMap((each) => (each.order.kind === "melee" ? each.with : []));
    expect(blows("Knight")).toStrictEqual(["Broad sword", "Kick", "Punch"]);
    expect(blows("Monk")).toStrictEqual(["Kick", "Punch"]);
  });
});

describe("missiles", () => {
  const archer = hero("Archer", {
    skills: { Bow: 60, Throwing: 50 },
    gear: { "Long bow": 1, Arrows: 1, "Throwing knife": 1 },
  });

  test("a throw is a contest that only the thrower can gain by, and the knife is found afterwards", () => {
    const table = fightWith(archer, bandit())
      .order("Bandit", "wait")
      .order("Archer", "throw", { weapon: "Throwing knife" });
    expect(table.fightRound(20, 40).health()).toStrictEqual({ Archer: 10, Bandit: 10 });
    expect(table.gear("Archer", "Throwing knife").quantity).toBe(0);
    expect(table.tell({ type: "roa.end-fight" }).gear("Archer", "Throwing knife").quantity).toBe(1);
  });

  test.each([
    ["Small shield", "standard", 45],
    ["Large shield", "standard", 35],
    ["Tower shield", "standard", 15],
    ["Tower shield", "quick-start", 25],
  ])("an arrow is one roll, less cover and a %s under the %s rules", (shield, rules, needed) => {
    const table = fightWith(archer, hero("Guard", { gear: { [shield]: 1 } })).setting("roa.rules", rules);
    table.order("Archer", "shoot", { weapon: "Long bow", target: "Guard", cover: 5 }).fightRound(15, 3);
    expect([table.needs(), table.health().Guard]).toStrictEqual([[needed], 6]);
  });

  test("the last arrow ends the shooting", () => {
    const table = fightWith(archer, bandit()).order("Bandit", "wait").fightRound(90);
    expect(table.view().modules.roa.fight.orders[table.id("Archer")].kind).toBe("defend");
    expect(() => table.order("Archer", "shoot", { weapon: "Long bow" })).toThrow("Archer has no arrows left.");
  });

  test("drawing a bow stows what the hands held", () => {
    const table = fightWith(knight({ gear: { "Broad sword": 1, "Large shield": 1, Sling: 1 } }), bandit());
    table.order("Knight", "shoot", { weapon: "Sling" });
    expect(table.character("Knight").belongings.map(({ ready }) => ready)).toStrictEqual([false, true, true]);
  });

  test("the chance shown for drawing a weapon is the one that is then rolled", () => {
    const skills = { "Broad sword": 70, "Great sword": 70, "Great sword parry": 30, Shield: 50 };
    const table = duel(knight({ skills, gear: { "Broad sword": 1, "Large shield": 1, "Great sword": 1 } }), bandit());
    expect(table.sheet("Knight").manoeuvres.find((each) => each.with === "Great sword").chance.total).toBe(50);
    expect(table.order("Knight", "melee", { weapon: "Great sword" }).fightRound(90, 90).needs()).toStrictEqual([
      50, 45,
    ]);
  });

  test("going back from bow to sword takes the shield up again", () => {
    const gear = { "Broad sword": 1, "Large shield": 1, "Long bow": 1, Arrows: 5 };
    const table = duel(knight({ gear }), bandit()).order("Knight", "shoot", { weapon: "Long bow" });
    expect(table.gear("Knight", "Large shield").ready).toBe(false);
    const offered = table.sheet("Knight").manoeuvres.find((each) => each.with === "Broad sword");
    expect(offered.chance.total).toBe(60);
    expect(table.order("Knight", "melee", { weapon: "Broad sword" }).fightRound(90, 90).needs()).toStrictEqual([
      60, 45,
    ]);
  });
});

describe("falling and conditions", () => {
  test("someone felled still strikes in that round, and then does nothing", () => {
    const table = fightWith(knight(), bandit({ health: 5 })).fightRound(5, 64, 4, 6);
    expect(table.health()).toStrictEqual({ Knight: 4, Bandit: 0 });
    expect(table.last().notes).toStrictEqual(["Bandit falls unconscious."]);
    expect(table.view().modules.roa.fight.orders[table.id("Bandit")].kind).toBe("wait");
  });

  test("damage of twice full health kills", () => {
    expect(
      duel(knight(), bandit({ health: 4 }))
        .fightRound(50, 90, 7)
        .last().notes,
    ).toStrictEqual(["Bandit is dead."]);
  });

  test("a sleeper neither acts nor defends, and wakes when wounded", () => {
    const table = fightWith(knight(), bandit()).condition("Bandit", "asleep").fightRound(98, 1);
    expect([table.needs(), table.last().notes]).toStrictEqual([[110], ["Bandit wakes."]]);
  });

  test("prone costs 20, and other words change nothing", () => {
    const table = duel(knight(), bandit()).condition("Knight", "Prone").condition("Bandit", "Soaked");
    expect(table.fightRound(90, 90).needs()).toStrictEqual([40, 45]);
  });

  test("fighters stay with last round's opponents", () => {
    const table = fightWith(knight(), { ...knight(), name: "Squire" }, bandit({ count: 3 }));
    table
      .order("Knight", "wait")
      .order("Squire", "wait")
      .fightRound(90, 90, 90, 90, 90, 90)
      .condition("Bandit 1", "Bound");
    const { orders } = table.view().modules.roa.fight;
    expect(["Bandit 2", "Bandit 3"].map((name) => orders[table.id(name)].target)).toStrictEqual(
      ["Squire", "Knight"].map(table.id),
    );
  });
});

describe("with a player", () => {
  function seated() {
    const table = fightWith().join("Ada").send("Ada", knight()).tell(bandit());
    return table.order("Bandit", "melee").fightRound(40);
  }
  const answer = (table, seat, ...faces) => table.send(seat, { type: "answer", prompt: table.prompts()[0].id }, faces);

  test("the round waits for each of their rolls, and lands at the end", () => {
    const table = seated();
    expect(table.prompts("Ada")).toMatchObject([
      { options: ["roll"], default: "roll", questions: [{ needed: { total: 60 } }] },
    ]);
    expect(answer(table, "Ada", 50).health().Bandit).toBe(10);
    expect(answer(table, "Ada", 4).health().Bandit).toBe(5);
  });

  test("the Storyteller can roll for them", () => {
    const table = seated();
    table.tell({ type: "answer-all", action: Object.keys(table.view().pending)[0] }, [50, 4]);
    expect(table.health().Bandit).toBe(5);
  });

  test("going away releases the round, and the next does not wait", () => {
    const table = seated().send("Ada", { type: "change-seat", away: true }, [50, 4]);
    expect(table.fightRound(50, 40, 1).health().Bandit).toBe(3);
  });

  test("orders, time and the cast stand still while it is rolled", () => {
    const table = seated();
    const commands = [
      { type: "roa.order", characters: [table.id("Knight")], kind: "defend" },
      { type: "roa.fight-round" },
      { type: "roa.end-fight" },
      { type: "pass-time", seconds: 60 },
      { type: "remove-character", character: table.id("Bandit") },
    ];
    expect(commands.map((command) => table.attempt("Storyteller", command).code)).toStrictEqual(
      commands.map(() => "under-way"),
    );
  });
});
