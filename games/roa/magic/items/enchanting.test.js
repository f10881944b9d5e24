import { describe, expect, test } from "vitest";
import { bandit, knight, sceneWith, wizard } from "../../testing.js";
import { DAY, HOUR, YEAR } from "../../../../src/kit/time.ts";
import { chanceOfAll } from "../../rules/enchanting.ts";
import { commissionOf, daysOf, materialsText, tablePriceOf } from "./costs.ts";
import { brewingStep, itemPlanSchema, stepsOf } from "./plan.ts";

/** Casts Enchant Object at 60, and Cinder at 80. */
function workshop(...others) {
  const enchanter = wizard({
    skills: { Sorcery: 100, Enchantment: 120, Healing: 90, Alchemy: 70, Illumination: 50, "Broad sword": 50 },
    gear: { Wand: 1, Ring: 1, "Pixie wings": 1, "Dragon scale": 1, "Spell components": 20 },
    spells: [
      ...["Enchant Object", "Disenchant", "Dispel Magic", "Detect Magic", "Close Wounds"],
      ...["Cinder", "Dragon's Cough", "Magic Bolt I", "Skill Enhance I"],
    ],
  });
  const table = sceneWith(...others).join("Ada");
  return table.send("Ada", enchanter);
}

const item = (table, name, holder = "Wizard") => ({
  character: table.id(holder),
  belonging: table.gear(holder, name).id,
});
const traits = (table, name, seat) =>
  table.view(seat).characters[table.id("Wizard")].details.belongings.find((each) => each.name === name).traits;
const uses = (table, name = "Wand") => traits(table, name).powers.map((power) => power.uses);
const projects = (table) => table.sheet("Wizard").magic.projects;
const benchCards = (table, seat) => table.journal(seat).filter(({ rule }) => rule === "enchanting");
const needs = (table) => benchCards(table).flatMap(({ rolls }) => rolls.map(({ needed }) => needed.total));
const seenBy = (table, seat) => JSON.stringify([table.journal(seat), table.view(seat)]).replace(/id-\d+/g, "");

const cinder = (more) => ({ spell: "Cinder", word: "Kindle", ...more });
const enchant = (table, name, plan) => table.send("Ada", { type: "roa.enchant", ...item(table, name), plan });
const work = (table, ...faces) => table.pass(YEAR, "routine", faces);
const change = (table, to) =>
  table.send("Ada", {
    type: "roa.change-project",
    character: table.id("Wizard"),
    project: projects(table)[0].id,
    change: to,
  });
const hand = (table, name, plan, { known = true, faces } = {}) =>
  table.tell(
    { type: "roa.make-item", character: table.id("Wizard"), name, known, magic: { kind: "item", plan } },
    faces,
  );
const say = (table, name, word, ...faces) =>
  table.tell({ type: "roa.say-word", ...item(table, name), word, target: table.id("Bandit") }, faces);

describe("a plan", () => {
  const { spells } = workshop().character("Wizard").sheet;
  const planned = (plan, known = spells) => stepsOf(known, itemPlanSchema.parse(plan), "plan");
  const listed = (steps) => steps.map(({ name, days }) => `${name} ${days}`);

  test.each([
    [{ powers: [cinder()] }, ["Enchant Object 6", "Cinder 2"]],
    [
      { powers: [cinder({ lots: 3, rechargeable: true, replenish: "weekly", activation: "will" })] },
      ["Enchant Object 6", "Encharge single 5", "Rechargeable 7", "Replenish weekly 7", "At will 9", "Cinder 2"],
    ],
    [
      {
        powers: [cinder({ lots: 1, shared: true }), { spell: "Skill Enhance I", permanent: true }],
        wards: ["eternal"],
      },
      ["Enchant Object 6", "Encharge multiple 6", "Cinder 2", "Permanent 8", "Skill Enhance I 1", "Eternal 10"],
    ],
  ])("for %j is %j", (plan, castings) => expect(listed(planned(plan))).toStrictEqual(castings));

  test("cannot share a store between charges of two sizes", () => {
    const store = { lots: 1, shared: true };
    const powers = [cinder(store), { spell: "Magic Bolt I", word: "Zap", manaPerCharge: 2, ...store }];
    expect(() => planned({ powers })).toThrow("the same mana in a charge");
  });

  test("of a priest begins with rites", () => {
    const prayers = spells.map((spell) => ({ ...spell, magic: "priest" }));
    expect(listed(planned({ powers: [cinder()] }, prayers)).slice(0, 3)).toStrictEqual([
      "Purifying the priest 1",
      "Sanctifying the item 1",
      "Enchant Object 6",
    ]);
  });

  test("has its days, materials and prices", () => {
    const steps = planned({ powers: [cinder(), { spell: "Dragon's Cough", word: "Ahem" }] });
    expect([daysOf(steps), materialsText(steps)]).toStrictEqual([11, ["Spell components × 2", "Dragon scale"]]);
    expect([tablePriceOf(steps, "rare"), tablePriceOf(steps, "uncommon")]).toStrictEqual([240_000, 24_000]);
    // A skill of 120 is the least with an even chance: 60% × 100% × 90%, at 180 silver a day.
    expect(commissionOf(steps, "rare")).toBe(11 * 1800);
  });

  test("of a potion pays for two rolls", () => {
    const spell = spells.find(({ name }) => name === "Cinder");
    expect(commissionOf([brewingStep(spell, "potion", "plan")], "rare")).toBe(2 * 1000);
  });

  test.each([
    [{ powers: [{ spell: "Cinder" }] }, "Cinder needs a command word."],
    [{ powers: [cinder({ permanent: true })] }, "Cinder is over in an instant"],
    [{ powers: [{ spell: "Levitate", word: "Up" }] }, "That takes the spell Levitate."],
    [{ form: "wand", powers: [cinder(), { spell: "Close Wounds", word: "Mend" }] }, "must all share an essence"],
  ])("for %j is refused", (plan, why) => expect(() => planned(plan)).toThrow(why));
});

describe("brewing", () => {
  function begun(kind, spell, table = workshop()) {
    const component = table.gear("Wizard", "Pixie wings").id;
    return table.send("Ada", { type: "roa.brew", character: table.id("Wizard"), kind, spell, component });
  }
  const drink = (table, ...faces) =>
    table.tell({ type: "roa.use-power", ...item(table, "Potion of Close Wounds") }, faces);

  test("a potion takes a day a level, its component and two rolls, and is drunk once", () => {
    const table = work(begun("potion", "Close Wounds"), 70, 50);
    expect([table.last().title, needs(table)]).toStrictEqual(["Life goes on for 2 days", [70, 50]]);
    expect(table.gear("Wizard", "Pixie wings")).toBeUndefined();
    drink(table.harm("Wizard", 5), 4);
    expect([table.health().Wizard, table.gear("Wizard", "Potion of Close Wounds")]).toStrictEqual([9, undefined]);
  });

  test("failed alchemy wastes it, with no miscast", () => {
    const table = work(begun("potion", "Close Wounds"), 70, 100);
    expect([benchCards(table).at(-1).title, projects(table)]).toStrictEqual([
      "Potion of Close Wounds: Alchemy fails",
      [],
    ]);
    expect(table.gear("Wizard", "Potion of Close Wounds")).toBeUndefined();
  });

  test("a scroll takes Illumination and the spell's material, and anyone can aim it", () => {
    const table = work(begun("scroll", "Dragon's Cough", workshop(knight(), bandit())), 70, 20);
    const name = "Scroll of Dragon's Cough";
    expect([needs(table), table.gear("Wizard", "Dragon scale")]).toStrictEqual([[70, 20], undefined]);
    const { character: from, belonging } = item(table, name);
    table.tell({ type: "move-belonging", from, to: table.id("Knight"), belonging });
    const [{ id: power }] = table.gear("Knight", name).traits.powers;
    const read = { type: "roa.use-power", ...item(table, name, "Knight"), power, target: table.id("Bandit") };
    table.tell(read, [1, 1, 1, 1, 1, 1]);
    expect([table.health().Bandit, table.gear("Knight", name)]).toStrictEqual([4, undefined]);
  });

  test("a potion can be dispelled, and a wand cannot", () => {
    const table = hand(work(begun("potion", "Close Wounds"), 1, 1), "Rod", { powers: [cinder()] });
    const left = (name) =>
      traits(table.cast("Wizard", "Dispel Magic", { weapon: table.gear("Wizard", name).id }, 10), name).powers.length;
    expect([left("Potion of Close Wounds"), left("Rod")]).toStrictEqual([0, 1]);
  });
});

describe("at the bench", () => {
  const wand = { form: "wand", powers: [cinder({ lots: 1, rechargeable: true })] };
  const begun = (plan = wand) => enchant(workshop(bandit()), "Wand", plan);
  const again = (table) => table.attempt("Ada", { type: "roa.enchant", ...item(table, "Wand"), plan: wand })?.code;

  test("each casting is rolled when its days are done", () => {
    const table = begun();
    const before = table.skill("Wizard", "Enchantment").experience;
    table.pass(5 * DAY, "routine").pass(DAY, "routine", [60]);
    expect(projects(table)).toMatchObject([{ days: 6, of: 18 }]);
    work(table, 90, 50, 10, 3, 4);
    expect([table.last().title, needs(table), uses(table)]).toStrictEqual([
      "Life goes on for 12 days",
      [60, 90, 50, 80],
      [4],
    ]);
    expect(chanceOfAll(needs(table))).toBeCloseTo(21.6);
    expect([table.gear("Wizard", "Wand").price, table.gear("Wizard", "Spell components").quantity]).toStrictEqual([
      80_050, 16,
    ]);
    // A specialist learns at half the rate.
    expect(table.skill("Wizard", "Enchantment").experience - before).toBe(18);
    expect(again(table)).toBe("ruined");
  });

  test("runes, the material and a ring all help, and the power is always on", () => {
    const powers = [{ spell: "Skill Enhance I", permanent: true, switch: true, runes: true }];
    const table = work(enchant(workshop(), "Ring", { form: "ring", material: -1, powers }), 1, 1, 1, 1);
    expect(needs(table).slice(0, 2)).toStrictEqual([60 + 5, 40 + 15 + 20]);
    expect(benchCards(table)[0].notes).toContain("Its material is said to add 5% to each casting.");
    const ring = item(table, "Ring");
    const chance = () => table.skill("Wizard", "Broad sword").chance.total;
    const carried = chance();
    table.tell({ type: "ready-belonging", ...ring, ready: true });
    const worn = chance();
    table.tell({ type: "roa.use-power", ...ring, power: traits(table, "Ring").powers[0].id });
    expect([carried, worn, chance()]).toStrictEqual([50, 55, 50]);
  });

  test("nothing begins without its materials", () => {
    const cough = (word) => ({ spell: "Dragon's Cough", word });
    expect(() => begun({ powers: [cough("One"), cough("Two")] })).toThrow("That takes 1 more of Dragon scale.");
  });

  test("a day away does no harm", () => {
    const table = begun().pass(2 * DAY, "routine");
    table.pass(DAY).pass(DAY, "routine").pass(DAY);
    expect(projects(table)).toMatchObject([{ days: 3, active: true }]);
  });

  test("longer spoils the item until it is disenchanted", () => {
    const table = begun().pass(2 * DAY, "routine");
    table.pass(20 * HOUR).pass(5 * HOUR);
    expect([projects(table), again(table)]).toStrictEqual([[], "ruined"]);
    table.cast("Wizard", "Disenchant", { weapon: table.gear("Wizard", "Wand").id }, 10);
    expect(again(table)).toBeUndefined();
  });

  test("the work ends when the item is given away", () => {
    const table = begun().pass(DAY, "routine");
    table.tell({ type: "remove-belonging", holder: table.id("Wizard"), belonging: table.gear("Wizard", "Wand").id });
    expect(projects(table.pass(30 * DAY, "routine"))).toStrictEqual([]);
  });

  test("a near miss stops the clock and closes the item", () => {
    const table = work(begun(), 70);
    expect([table.last().title, projects(table)]).toMatchObject([
      "Life goes on for 6 days",
      [{ active: false, uncontrolled: true }],
    ]);
    expect(again(change(table, "abandon"))).toBe("ruined");
  });

  test("one failed power in six goes off there and then", () => {
    const table = work(begun({ powers: [cinder()] }), 1, 91, 3, 3, 1, 2, 3);
    table.send("Ada", { type: "answer", prompt: table.prompts()[0].id, choice: "none" });
    expect([table.health().Wizard, uses(table)]).toStrictEqual([5, []]);
  });

  describe("uncontrolled magic", () => {
    /** Rechargeable fails, and the enchanter casts Cinder regardless. */
    const pressedOn = (...faces) => work(change(work(begun(), 1, 1, 55), "resume"), ...faces);

    test("puts the power in, flawed, and without the enhancement that failed", () => {
      const table = pressedOn(3, 4, 2, 5, 5);
      expect(traits(table, "Wand").powers).toMatchObject([
        { uses: 6, rechargeable: false, flaw: expect.stringContaining("Uncontrolled magic.") },
      ]);
      expect(table.sheet("Wizard").magic.curses).toStrictEqual([]);
    });

    test("makes the power miscast in the same way at every use", () => {
      const table = pressedOn(4, 2, 2, 5, 5);
      say(table, "Wand", "Kindle");
      expect([table.last().title, uses(table)]).toStrictEqual(["Wizard’s wand fails to cast Cinder", [5]]);
    });

    test.each([
      [1, 4],
      [4, 1],
    ])("curses on %i and %i", (first, second) => {
      const table = pressedOn(first, second, 2, 13, 5, 5);
      expect(table.sheet("Wizard").magic.curses).toMatchObject([{ name: "Heat", known: false }]);
    });

    test("tells the player neither flaw nor curse", () =>
      expect(seenBy(pressedOn(3, 4, 2, 5, 5), "Ada")).toBe(seenBy(pressedOn(5, 1, 2, 13, 5, 5), "Ada")));
  });
});

describe("an item", () => {
  const armed = (powers, { form = "wand", ...options } = {}) =>
    hand(workshop(bandit({ health: 100 })), "Rod", { form, powers }, options);
  const recharge = (table, spell) => table.cast("Wizard", spell, { into: table.gear("Wizard", "Rod").id }, 10);

  test("is spent a use at a time, with no roll and no mana, and is recharged by its own spell", () => {
    const table = armed([cinder({ lots: 1, rechargeable: true })], { faces: [1, 2] });
    const mana = table.meter("Wizard", "wizard-mana");
    say(say(table, "Rod", "kindle", 3, 4), "Rod", "Kindle", 1, 1);
    expect([uses(table, "Rod"), table.health().Bandit, table.meter("Wizard", "wizard-mana")]).toStrictEqual([
      [0],
      91,
      mana,
    ]);
    expect(say(table, "Rod", "Kindle").last().title).toBe("Wizard speaks to the rod, and nothing happens");
    expect(uses(recharge(table, "Magic Bolt I"), "Rod")).toStrictEqual([0]);
    expect(uses(recharge(table, "Cinder"), "Rod")).toStrictEqual([1]);
  });

  test("that is not rechargeable wastes the spell", () =>
    expect(uses(recharge(say(armed([cinder()]), "Rod", "Kindle", 1, 1), "Cinder"), "Rod")).toStrictEqual([0]));

  test("with a shared store wants one of each of its spells", () => {
    const store = { lots: 1, shared: true, rechargeable: true };
    const powers = [cinder(store), { spell: "Magic Bolt I", word: "Zap", ...store }];
    const table = armed(powers, { form: "staff", faces: [1, 1, 1, 2] });
    expect(uses(say(table, "Rod", "Kindle", 1, 1), "Rod")).toStrictEqual([3, 6]);
    expect(uses(recharge(recharge(table, "Cinder"), "Cinder"), "Rod")).toStrictEqual([3, 6]);
    expect(uses(recharge(table, "Magic Bolt I"), "Rod")).toStrictEqual([4, 8]);
  });

  test.each([
    [1, 5],
    [2, 5],
    [3, 4],
    [10, 1],
  ])("with %i mana in a charge has %i uses of a spell of level 2 from 9 mana more", (manaPerCharge, count) => {
    expect(uses(armed([cinder({ lots: 1, manaPerCharge })], { faces: [4, 5] }), "Rod")).toStrictEqual([count]);
  });

  test("that is a staff holds 100 mana in all", () => {
    const powers = [cinder({ lots: 3 }), { spell: "Magic Bolt I", word: "Zap", lots: 3 }];
    expect(uses(armed(powers, { form: "staff", faces: Array(12).fill(10) }), "Rod")).toStrictEqual([25, 50]);
  });

  test.each([
    [0, 7 * DAY],
    [10, 42 * HOUR],
  ])("replenishes in a place of +%i after %i seconds, until it is full", (bonus, seconds) => {
    const table = say(armed([cinder({ replenish: "weekly" })], { form: "other" }), "Rod", "Kindle", 1, 1);
    table.tell({ type: "roa.set-place", bonus });
    expect([seconds - 1, 1, 30 * DAY].flatMap((span) => uses(table.pass(span), "Rod"))).toStrictEqual([0, 1, 1]);
  });

  test("takes its holder's round in a fight", () => {
    const table = armed([cinder({ lots: 1 })], { faces: [9, 9] }).tell({ type: "roa.begin-fight" });
    say(table, "Rod", "Kindle", 1, 1);
    expect(() => say(table, "Rod", "Kindle")).toThrow("Wizard has done their deed for this round.");
    expect(() => table.order("Wizard", "melee")).toThrow("Wizard has done their deed for this round.");
    table.order("Bandit", "wait").fightRound();
    expect(uses(say(table, "Rod", "Kindle", 1, 1), "Rod")).toStrictEqual([8]);
  });

  test("keeps its powers, wards and price from players until it shows them", () => {
    const secret = (plan, faces) => hand(workshop(bandit()), "Rod", plan, { known: false, faces });
    const table = secret({ powers: [cinder({ lots: 1 })], wards: ["trapped"], onlyFor: "wizards" }, [5, 5]);
    expect(seenBy(table, "Ada")).toBe(
      seenBy(secret({ powers: [{ spell: "Skill Enhance I", permanent: true }] }), "Ada"),
    );
    expect(traits(say(table, "Rod", "Kindle", 1, 1), "Rod", "Ada").powers).toMatchObject([{ word: "Kindle", uses: 5 }]);
    expect(seenBy(table, "Ada")).not.toMatch(/onlyFor|trapped/);
  });

  test.each([
    [true, ["Cinder"]],
    [false, []],
  ])("with runes %s tells a magic user of %j", (runes, names) => {
    const table = hand(
      workshop(),
      "Rod",
      { powers: [cinder({ runes }), { spell: "Magic Bolt I", word: "Zap" }] },
      { known: false },
    );
    table.send("Ada", { type: "roa.read-runes", ...item(table, "Rod") });
    expect(traits(table, "Rod", "Ada").powers.map(({ name }) => name)).toStrictEqual(names);
  });

  test.each([
    [[], "Broken rod", []],
    [["eternal"], "Broken rod", [1]],
    [["indestructible"], "Rod", [1]],
  ])("with the wards %j is broken into a %s with the uses %j", (wards, name, left) => {
    const table = hand(workshop(), "Rod", { powers: [cinder()], wards });
    expect(uses(table.send("Ada", { type: "roa.break-item", ...item(table, "Rod") }), name)).toStrictEqual(left);
  });

  test("that is trapped strikes back at the first to disenchant it", () => {
    const table = hand(workshop(), "Rod", { powers: [cinder()], wards: ["trapped"] });
    const aim = { weapon: table.gear("Wizard", "Rod").id };
    table.cast("Wizard", "Disenchant", aim, 10, 1, 2, 3);
    expect([table.health().Wizard, uses(table, "Rod")]).toStrictEqual([4, [1]]);
    expect(uses(table.cast("Wizard", "Disenchant", aim, 10), "Rod")).toStrictEqual([]);
  });

  test("is handed out by the Storyteller alone", () => {
    const table = workshop();
    const magic = { kind: "potion", spell: "Cinder" };
    const make = { type: "roa.make-item", character: table.id("Wizard"), name: "Flask", magic };
    expect(table.attempt("Ada", make).code).toBe("forbidden");
  });
});
