import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { calculate } from "../../../src/library/calculate.ts";
import { PointsTable } from "../testing.js";

const guard = (more) => ({
  name: "Guard",
  level: 2,
  attributes: { strength: 3, dexterity: 4, constitution: 57 },
  skills: [{ name: "Dodge", rank: 2 }],
  gear: ["Thick Padded Leather"],
  ...more,
});
const stab = { skill: "Backstab", item: "Jack the Ripper's Dagger" };
const ambush = (settings, numbers) =>
  new PointsTable(settings).hero("Ada", {
    level: 2,
    strength: 10,
    ranks: { Backstab: 1 },
    gear: [stab.item],
    ...numbers,
  });

test("the book's melee: 26 against 16 does 52", () => {
  const table = ambush().foe(guard());
  table.attack("Ada", "Guard", stab);
  expect(table.health().Guard).toBe(8);
  expect(table.sheet("Ada").pool).toBe(174);
  expect(table.last().rows[1].text).toBe("Level 2 × (Dexterity 4 + Dodge 2 + Thick Padded Leather 2) = 16");
  expect(table.last("Ada").rows.map(({ label }) => label)).toStrictEqual(["Melee attack", "Action points"]);
});

test("by the margin it does 11, which the player is not told", () => {
  const table = ambush({ "points.damage": "margin" }).foe(guard());
  table.attack("Ada", "Guard", stab);
  expect(table.health().Guard).toBe(49);
  expect(JSON.parse(JSON.stringify(table.last("Ada").outcomes))).toMatchObject([{ working: { parts: [] } }]);
  expect(table.last("Ada").outcomes[0].amount).toBeUndefined();
});

test("a miss costs 1 and is answered by the defender's best attack, free", () => {
  const table = ambush({}, { strength: 1, constitution: 99 });
  table.foe(guard({ natural: [{ name: "Sling", rank: 1, uses: ["ranged"] }] })).attack("Ada", "Guard");
  expect(table.last().title).toBe("Guard strikes back at Ada with Sling");
  expect(table.health().Ada).toBe(100 - 2 * 2 * (4 + 1));
  expect([table.sheet("Ada").pool, table.sheet("Guard").pool]).toStrictEqual([199, 200]);
});

test("an attack worth 0 never lands, and a response provokes none", () => {
  const table = new PointsTable().hero("Ada").foe({ name: "Slug" });
  table.attack("Ada", "Slug");
  expect(table.cards().map(({ badge }) => badge.text)).toStrictEqual(["Miss", "Miss"]);
});

test("ranged and magic attacks need their means, equipped", () => {
  const table = ambush({}, { gear: ["Backpack", stab.item] }).foe(guard());
  expect(table.attack("Ada", "Guard", { kind: "ranged" }).code).toBe("no-weapon");
  expect(table.attack("Ada", "Guard", { kind: "magic" }).code).toBe("no-spell");
  expect(table.attack("Ada", "Guard", { kind: "magic", skill: "Backstab" }).code).toBe("no-use");
  expect(table.attack("Ada", "Guard", stab).code).toBe("not-equipped");
});

test("the table and the calculator agree", () => {
  const side = fc.record({
    level: fc.integer({ min: 1, max: 9 }),
    attribute: fc.nat(20),
    skill: fc.integer({ min: 1, max: 9 }),
  });
  const agree = (attacker, defender, rule) => {
    const table = new PointsTable({ "points.damage": rule });
    table.hero("Ada", { level: attacker.level, wisdom: attacker.attribute, ranks: { Fireball: attacker.skill } });
    const attributes = { dexterity: defender.attribute, constitution: 9000 };
    table.foe({
      name: "Mage",
      level: defender.level,
      attributes,
      skills: [{ name: "Resist Ice", rank: defender.skill }],
    });
    table.attack("Ada", "Mage", { kind: "magic", skill: "Fireball" });
    const { damage, spent } = calculate("points.attack", { attacker, defender, rule });
    expect([9000 - table.health().Mage, 100 * attacker.level - table.sheet("Ada").pool]).toStrictEqual([damage, spent]);
  };
  fc.assert(fc.property(side, side, fc.constantFrom("printed", "margin"), agree), { numRuns: 40 });
});

test("downing the last foe earns its experience and ends the fight", () => {
  const table = ambush().foe("Goblin");
  table.attack("Ada", "Goblin", stab);
  expect(table.sheet("Ada").experiencePool).toBe(50);
  expect(table.last("Ada").title).toBe("The fight is over");
  expect(table.attack("Ada", "Goblin", stab).code).toBe("down");
});

describe("a blow that would down someone", () => {
  function struck() {
    const table = ambush({ "points.downing": "party" }, { strength: 1 }).foe(guard());
    table.attack("Ada", "Guard");
    return table;
  }

  test("waits by a setting, and its victim waits with it", () => {
    const table = struck();
    expect(table.health().Ada).toBe(11);
    expect(table.game().queue).toMatchObject([{ kind: "blow", amount: 12 }]);
    expect(table.game("Ada").queue[0].amount).toBeUndefined();
    expect(table.act("Ada", undefined, "Strength").code).toBe("blow-waits");
  });

  test.each([
    [undefined, 0],
    [4, 7],
  ])("lands with damage %s", (damage, left) => {
    const table = struck();
    table.tell({ type: "points.judge-blow", waiting: table.game().queue[0].id, damage });
    expect(table.health().Ada).toBe(left);
  });

  test("does not wait when the Storyteller strikes it", () => {
    const table = ambush({ "points.downing": "party" }, { strength: 1 }).foe(guard());
    table.attack("Guard", "Ada");
    expect(table.view().characters[table.id("Ada")]).toMatchObject({ down: true, dead: false });
  });
});

describe("rounds", () => {
  const melee = () => {
    const table = new PointsTable().hero("Ada", { strength: 5 }).hero("Ben", { strength: 6 }).hero("Cy");
    table.foe({ name: "Ogre", attributes: { strength: 2, constitution: 48 } }).attack("Ada", "Ogre");
    return table;
  };

  test("each character acts once, in the order of posting", () => {
    const table = melee();
    expect(table.attack("Ada", "Ogre").message).toBe("Ada has acted in round 1, and waits for the next.");
    expect(table.view().campaign.waiting.yetToAct).toStrictEqual([table.seat("Ben").id, table.seat("Cy").id]);
  });

  test("the Storyteller's post ends the round: standing orders, then the foes", () => {
    const table = melee();
    table.own("Ben", { type: "points.set-standing-order", order: "attack" });
    table.tell({ type: "points.end-round", text: "The ogre roars." });
    expect(
      table
        .journal("Cy")
        .slice(-5)
        .map(({ title, text }) => title ?? text),
    ).toStrictEqual([
      "Ben attacks Ogre",
      "Cy does nothing this round",
      "The ogre roars.",
      "Ogre attacks Ben",
      "Round 2",
    ]);
    expect(table.health()).toStrictEqual({ Ada: 15, Ben: 14, Cy: 10, Ogre: 39 });
  });

  test("a hidden foe neither attacks nor keeps a fight going", () => {
    const table = ambush().foe("Goblin", { count: 2, hidden: 1 });
    table.attack("Ada", "Goblin", stab);
    expect(table.game("Ada").fight).toBeUndefined();
  });
});

describe("on a map", () => {
  function apart(x, walls = []) {
    const table = new PointsTable()
      .hero("Ada", { dexterity: 5 })
      .foe("Goblin")
      .foe(guard({ name: "Slinger", natural: [{ name: "Sling", rank: 1, uses: ["ranged"] }] }))
      .tell({ type: "set-map", width: 60, height: 1, walls });
    for (const [name, at] of Object.entries({ Ada: 0, Goblin: x, Slinger: x + 1 }))
      table.tell({ type: "move-token", character: table.id(name), to: { x: at, y: 0 } });
    return table;
  }
  const attack = (table, kind) =>
    table.own("Ada", { type: "points.attack", target: table.id("Goblin"), kind })?.code ??
    table.view().map.tokens[table.id("Ada")].x;

  test("an attacker walks into reach or range, as far as their movement goes", () => {
    expect([attack(apart(6), "melee"), attack(apart(7), "melee")]).toStrictEqual([5, "out-of-reach"]);
    const sling = (table) =>
      table.attempt("Storyteller", {
        type: "points.attack",
        character: table.id("Slinger"),
        target: table.id("Ada"),
        kind: "ranged",
        item: table.gear("Slinger", "Sling").id,
      })?.code;
    expect([sling(apart(29)), sling(apart(58)), sling(apart(4, [[2, 0, 2, 1]]))]).toStrictEqual([
      undefined,
      "out-of-reach",
      "out-of-reach",
    ]);
  });

  test("a foe goes for someone whom it can get at, though another is nearer through a wall", () => {
    const table = apart(3, [[2, 0, 2, 1]]).hero("Bo", { dexterity: 5 });
    table.tell({ type: "move-token", character: table.id("Slinger"), to: { x: 59, y: 0 } });
    table.tell({ type: "move-token", character: table.id("Bo"), to: { x: 7, y: 0 } });
    table.tell({ type: "points.begin-fight" }).tell({ type: "points.end-round" });
    expect(table.journal().map(({ title }) => title)).toContainEqual(expect.stringMatching(/^Goblin attacks Bo/));
  });

  test("a foe who is too far off only comes nearer", () => {
    const table = apart(50).tell({ type: "points.begin-fight" });
    const before = table.health();
    table.tell({ type: "points.end-round" });
    expect([table.health(), table.view().map.tokens[table.id("Goblin")].x < 50]).toStrictEqual([before, true]);
  });
});

describe("someone who cannot act", () => {
  function bedridden(name) {
    const table = ambush({}, { strength: 1 }).foe(guard());
    table.tell({ type: "set-condition", character: table.id(name), name: "Bedridden" });
    return table.tell({ type: "points.begin-fight" });
  }

  test("neither strikes back nor attacks when the round ends", () => {
    const table = bedridden("Guard");
    const before = table.health();
    table.attack("Ada", "Guard");
    table.tell({ type: "points.end-round" });
    expect(table.health()).toStrictEqual(before);
  });

  test("is not waited for", () => {
    expect(bedridden("Guard").view("Ada").campaign.waiting.yours).toHaveLength(1);
    expect(bedridden("Ada").view("Ada").campaign.waiting.yours).toHaveLength(0);
  });
});
