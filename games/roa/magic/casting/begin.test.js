import { describe, expect, test } from "vitest";
import { bandit, hero, knight, sceneWith, wizard } from "../../testing.js";
import { DAY, HOUR } from "../../../../src/kit/time.ts";

const cast = (table, spell, target, ...faces) =>
  table.tell({ type: "roa.cast", character: table.id("Wizard"), spell, target: target && table.id(target) }, faces);
const mana = (table) => table.meter("Wizard", "wizard-mana");
const charges = (table) => table.character("Wizard").sheet.lasting;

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
  cast(table, "Close Wounds", "Knight", 50, 6);
  expect(table.last()).toMatchObject({
    rolls: [{ needed: { total: 50 + 40 - 20 - 20 } }],
    outcomes: [{ kind: "healing", amount: 4 }],
  });
  expect([mana(table), table.meter("Wizard", "priest-mana"), table.health().Knight]).toStrictEqual([10, 1, 10]);
});

test("a priest is taught a whole level of prayers, in their own branches", () => {
  const table = sceneWith(wizard({ skills: { Sorcery: 62, "Divine healing": 50 }, spells: ["Close Wounds"] }));
  const teach = () => table.tell({ type: "roa.teach-prayers", character: table.id("Wizard"), level: 1 });
  expect(teach().character("Wizard").sheet.spells).toMatchObject(
    ["Close Wounds", "Kiss It Better", "Boost Against Healing"].map((name) => ({ name, magic: "priest" })),
  );
  expect(teach).toThrow("There is no prayer of level 1 left for Wizard to learn.");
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
    expect(() => cast(sceneWith(wizard({ gear: { Quarterstaff: 1, "Spell components": 1 } })), "Jolt")).toThrow(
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
  const spent = () => cast(sceneWith(wizard()), "Jolt", undefined, 56);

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

describe("the chance gathers", () => {
  const needed = (table, spell, way, name = "Wizard") =>
    Object.fromEntries(
      table
        .cast(name, spell, way, 1)
        .last()
        .rolls[0].needed.parts.map(({ label, value }) => [label, value]),
    );

  test("armor, load, the moon and the place", () => {
    const table = sceneWith(wizard({ gear: { "Hard leather": 1, Dagger: 1, "Spell components": 1 } })).pass(15 * DAY);
    table
      .tell({ type: "roa.set-load", character: table.id("Wizard"), bulk: 10, weight: 0 })
      .tell({ type: "roa.set-place", bonus: 15, essence: "Lightning" });
    expect(needed(table, "Jolt")).toStrictEqual({
      Enchantment: 60,
      "Hard leather": -10,
      "Bulky load": -10,
      "Level 1 spell": -10,
      "Full moon": 5,
      "Place of power": 15,
    });
  });

  test("a chant, which also saves mana and takes its time", () => {
    const table = sceneWith(wizard({ spells: ["Levitate"] }));
    expect(needed(table, "Levitate", { chant: "minute" })).toStrictEqual({
      Sorcery: 62,
      "Level 2 spell": -20,
      Chanting: 10,
    });
    expect([mana(table), table.state.play.time]).toStrictEqual([9, 8 * HOUR + 60]);
  });

  const friar = () => {
    const table = sceneWith({
      ...wizard({ skills: { "Divine healing": 70 }, spells: ["Close Wounds"] }),
      deity: "The Mother of Wells",
    });
    return table.tell({
      type: "roa.set-place",
      holy: { deity: "The Mother of Wells", marks: ["Consecrated ground", "Temple"] },
    });
  };
  const heal = (table, through) => table.cast("Wizard", "Close Wounds", { through }, 1, 1).last().rolls[0].needed.total;

  test("a god's domain and holy ground, or a friendly god's", () => {
    expect([heal(friar()), heal(friar(), "The Lantern King")]).toStrictEqual([
      70 + 40 + 20 - 20 + 10,
      70 + 40 - 20 - 10 - 20 + 10,
    ]);
    expect(() => heal(friar(), "The Devil")).toThrow("The Devil does not hear Wizard’s prayers.");
  });

  test("nothing for a priest who has lapsed, until they atone", () => {
    const table = friar();
    const piety = (grants) => table.tell({ type: "roa.set-piety", character: table.id("Wizard"), grants });
    expect(() => heal(piety(1))).toThrow("No prayer over level 1 is granted until Wizard atones.");
    expect(heal(piety(null))).toBe(120);
  });
});

test("a bard's spell needs the song and the instrument too", () => {
  const table = sceneWith(
    wizard({ skills: { "Bardic possession": 60, Singing: 50, "Musical instrument": 50 }, spells: ["Heavy Eyes"] }),
    bandit(),
  );
  const { rolls, notes } = table.cast("Wizard", "Heavy Eyes", { target: "Bandit" }, 10, 10, 51).last();
  expect([rolls[0].needed.total, notes[0], table.meter("Wizard", "bard-mana")]).toStrictEqual([
    50,
    "The music falters, and no magic comes.",
    8,
  ]);
});

test("components are needed, and a substitute is left mana dead", () => {
  const table = sceneWith(wizard({ gear: { Dagger: 1, Feather: 1 } }));
  expect(() => table.cast("Wizard", "Jolt")).toThrow("Jolt needs Spell components, or something in its place.");
  table.cast("Wizard", "Jolt", { substitute: table.gear("Wizard", "Feather").id }, 1);
  expect(() => table.cast("Wizard", "Jolt", { substitute: table.gear("Wizard", "Feather (mana dead)").id })).toThrow(
    /no such thing with mana in it/,
  );
  expect(() => table.condition("Wizard", "Silenced").cast("Wizard", "Jolt")).toThrow("Wizard is silenced.");
});

test("on a map, an area takes nobody who has no token", () => {
  const table = sceneWith(wizard({ spells: ["Fire Ball"] }), bandit({ count: 3 }));
  table.tell({ type: "set-map", width: 20, height: 3, walls: [] });
  for (const [name, x] of Object.entries({ Wizard: 0, "Bandit 1": 3, "Bandit 3": 4 }))
    table.tell({ type: "move-token", character: table.id(name), to: { x, y: 0 } });
  table.cast("Wizard", "Fire Ball", { targets: ["Bandit 1", "Bandit 2", "Bandit 3"] }, 1, 95, 95, 1, 1, 1);
  expect(table.last().title).toBe("Wizard casts Fire Ball on Bandit 1 and Bandit 3");
});

test("a spell's damage is rolled once, however many it takes", () => {
  const table = sceneWith(wizard({ spells: ["Fire Ball"] }), bandit({ count: 2 }));
  table.cast("Wizard", "Fire Ball", { targets: ["Bandit 1", "Bandit 2"] }, 1, 1, 95, 95, 1, 2, 3);
  expect(table.last().outcomes).toMatchObject([{ amount: 6 }, { amount: 6 }]);
});

describe("a wizard who is bound", () => {
  const bound = (...others) => sceneWith(wizard(), ...others).condition("Wizard", "Bound");

  test("can cast only what needs no gestures, and only while awake", () => {
    const spell = { name: "Word", level: 1, branches: ["sorcery"], range: "caster", components: "I" };
    const table = bound();
    table.tell({ type: "roa.teach-spell", character: table.id("Wizard"), spell });
    expect(() => table.cast("Wizard", "Jolt")).toThrow("Wizard is bound.");
    expect(table.cast("Wizard", "Word", {}, 10).last().title).toBe("Wizard casts Word");
    expect(() => table.condition("Wizard", "Asleep").cast("Wizard", "Word")).toThrow("Wizard is asleep.");
  });

  test("casts it in a fight too, and otherwise waits", () => {
    const spell = { name: "Word", level: 1, branches: ["sorcery"], range: "caster", components: "I" };
    const table = bound(bandit());
    table.tell({ type: "roa.teach-spell", character: table.id("Wizard"), spell });
    table.tell({ type: "roa.begin-fight" }).order("Bandit", "wait");
    expect(() => table.order("Wizard", "cast", { spell: "Jolt" })).toThrow("Wizard is bound.");
    table.order("Wizard", "cast", { spell: "Word" }).fightRound(10);
    expect(table.journal().map(({ title }) => title)).toContain("Wizard casts Word");
    expect(table.fightRound().needs()).toStrictEqual([]);
  });

  test("still chooses how much mana to spend against a spell", () => {
    const table = sceneWith(bandit({ skills: { Sorcery: 80 }, spells: ["Cinder"] }));
    table.join("Ada").send("Ada", wizard({ skills: { Possession: 60 }, spells: [] }));
    table.condition("Wizard", "Bound").cast("Bandit", "Cinder", { target: "Wizard" }, 10, 2, 2);
    expect(table.prompts("Ada")[0].choice.purpose).toContain("Up to 4 can be stopped");
  });
});

describe("in a fight", () => {
  const crowd = () => {
    const table = sceneWith(wizard({ spells: ["Sleep"] }), bandit({ count: 4 })).tell({ type: "roa.begin-fight" });
    const bandits = [1, 2, 3, 4].map((number) => table.id(`Bandit ${number}`));
    table.tell({ type: "roa.order", characters: bandits, kind: "wait" });
    return (way) => table.order("Wizard", "cast", { spell: "Sleep", targets: bandits.toReversed(), ...way });
  };
  const sleepers = (table) => [1, 2, 3, 4].filter((number) => table.conditions(`Bandit ${number}`).length > 0);

  test("a spell takes a round for each level, and a rolled number of targets, nearest first", () => {
    const table = crowd()().fightRound().fightRound().fightRound(20, 1, 2, 20, 5, 20);
    expect([table.last().title, sleepers(table), mana(table)]).toStrictEqual([
      "Wizard casts Sleep on Bandit 4, Bandit 3 and Bandit 2",
      [2, 4],
      7,
    ]);
  });

  test("haste saves rounds, for mana and chance", () => {
    const table = crowd()({ hasten: 2 }).fightRound(10, 1, 1, 20, 20);
    expect([table.needs()[0], sleepers(table), mana(table)]).toStrictEqual([10, [3, 4], 5]);
  });

  test("a new order breaks a spell off, and its mana is gone", () => {
    const table = crowd()().fightRound().order("Wizard", "defend").fightRound();
    expect([table.last().title, mana(table)]).toStrictEqual(["Wizard’s spell is lost. It was broken off.", 7]);
  });
});

test("a chant of days is done on the calendar", () => {
  const table = sceneWith(wizard({ spells: ["Levitate"] }))
    .cast("Wizard", "Levitate", { chant: "days" })
    .pass(9 * DAY, "routine", [52]);
  expect([table.last().title, table.conditions("Wizard"), mana(table)]).toStrictEqual([
    "Life goes on for 2 days",
    ["Levitating"],
    9,
  ]);
});
