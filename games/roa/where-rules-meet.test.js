import { describe, expect, test } from "vitest";
import { loaded } from "../../test/support/adventure.js";
import { bandit, fightWith, hero, knight, Scene, sceneWith, wizard } from "./testing.js";
import { fileOf } from "../../src/campaign/characters/file.ts";
import { viewerAt } from "../../src/campaign/seats/seating.ts";
import { battlefieldOf } from "../../src/forecast/field.ts";
import { DAY, HOUR, YEAR } from "../../src/kit/time.ts";
import { forge } from "./magic/study/forge.ts";
import { designSchema } from "./magic/spell.ts";

const mage = (...spells) =>
  wizard({
    skills: { Sorcery: 100, Enchantment: 120, Healing: 90, Alchemy: 70 },
    spells,
    gear: { Wand: 1, "Pixie wings": 1, "Spell components": 99 },
  });
const creature = (name) => ({ type: "roa.bring-from-bestiary", creature: name });
const held = (table, name, thing) => ({ character: table.id(name), belonging: table.gear(name, thing).id });
const withDice = (table, ...faces) => Object.assign(table, { dice: loaded(...faces) });

describe("in a fight", () => {
  test("a bonus to one skill counts for its share of the mean", () => {
    const table = sceneWith(knight(), mage("Skill Enhance I"), bandit()).cast(
      "Wizard",
      "Skill Enhance I",
      { target: "Knight" },
      30,
    );
    table.tell({ type: "roa.begin-fight" }).order("Wizard", "wait").order("Bandit", "melee", { target: "Knight" });
    expect(table.fightRound(90, 90).needs()).toContain(62);
  });

  test("a monster dodges at its fighting skill", () => {
    const table = sceneWith(creature("Goblin"));
    table.tell({ type: "roa.ask-roll", rolls: [{ character: table.id("Goblin"), skill: "Dodge" }] }, [50]);
    expect(table.last().rolls[0].needed.total).toBe(30);
  });

  test("a poacher shoots, and spends an arrow", () => {
    const table = withDice(fightWith(hero("Maud"), creature("Poacher")), 90, 90, 90);
    expect(table.view().modules.roa.fight.orders[table.id("Poacher")].kind).toBe("shoot");
    expect(table.fightRound().gear("Poacher", "Arrows").quantity).toBe(7);
  });

  test("a correction catches nobody who flees", () => {
    const table = fightWith(bandit()).join("Ada").send("Ada", knight());
    const entry = table.harm("Knight", 2).last().id;
    table.order("Knight", "flee").fightRound(90);
    table.tell({ type: "correct", entry, outcome: 0, amount: 4 });
    table.send("Ada", { type: "answer", prompt: table.prompts()[0].id }, [90]);
    expect(table.conditions("Knight")).toStrictEqual(["Fled"]);
  });

  test("a party that flees leaves what it threw", () => {
    const table = withDice(fightWith(hero("Maud", { gear: { "Throwing axe": 2 } }), bandit()), ...Array(9).fill(90));
    table.order("Maud", "throw", { target: "Bandit", weapon: "Throwing axe" }).fightRound();
    table.order("Maud", "flee").fightRound().tell({ type: "roa.end-fight" });
    expect(table.gear("Maud", "Throwing axe").quantity).toBe(1);
  });

  test("a spell that is being cast as it ends is finished, or its loss is told", () => {
    const ended = (spell, target) => {
      const table = withDice(fightWith(mage(spell), bandit()));
      table.order("Bandit", "wait").order("Wizard", "cast", { spell, target, chant: "minute" }).fightRound();
      return table.tell({ type: "roa.end-fight" });
    };
    expect(ended("Levitate", "Wizard").lasting("Wizard")).toStrictEqual(["Levitate"]);
    expect(ended("Cinder", "Bandit").seenBy()).toContain("The fight ended before Cinder was ready.");
  });

  test("a forecast keeps to the campaign's magic", () => {
    const table = new Scene({ magic: "anaams" }).tell(wizard()).tell(bandit());
    expect(battlefieldOf(table.state, table.state.play.scene, {}).state.table.magic).toBe("anaams");
  });
});

test("a dangerous roll earns by its true chance", () => {
  const table = sceneWith(hero("Maud", { skills: { Climbing: 57 }, gear: { Ring: 1 } }));
  const power = { kind: "always-on", to: "skills", value: -50 };
  table.tell({ type: "roa.add-power", ...held(table, "Maud", "Ring"), name: "Ill luck", known: false, power });
  table.tell({ type: "ready-belonging", ...held(table, "Maud", "Ring"), ready: true });
  const before = table.skill("Maud", "Climbing").experience;
  const rolls = [{ character: table.id("Maud"), skill: "Climbing" }];
  table.tell({ type: "roa.ask-roll", rolls, dangerous: true }, [50]);
  expect(table.skill("Maud", "Climbing").experience - before).toBe(5);
});

describe("lasting magic", () => {
  const cast = (spell, ...faces) => sceneWith(mage(spell)).cast("Wizard", spell, {}, 30, ...faces);

  test("lets mana return in sleep while it is sustained", () => {
    const table = sceneWith(mage("Cinder", "Skill Enhance I"), bandit({ health: 99 }));
    for (let casts = 0; casts < 4; casts++) table.cast("Wizard", "Cinder", { target: "Bandit" }, 30, 1, 1);
    const [spell] = table.cast("Wizard", "Skill Enhance I", {}, 30).character("Wizard").sheet.lasting;
    const before = table.meter("Wizard", "wizard-mana");
    table.tell({ type: "roa.sustain", character: table.id("Wizard"), spell: spell.id, on: true });
    table.pass(8 * HOUR, "resting");
    expect(table.meter("Wizard", "wizard-mana")).toBeGreaterThan(before);
  });

  test("that held someone up lets them fall and bleed as it ends, and says so", () => {
    const table = cast("Rude Health");
    table.harm("Wizard", table.health().Wizard - 1).pass(DAY);
    expect(table.character("Wizard").sheet.wound.kind).toBe("bleeding");
    expect(JSON.stringify(table.last())).toContain("and is bleeding");
  });

  test("stops where the mana is dead, as an amulet does", () => {
    const table = cast("Levitate");
    const power = { kind: "always-on", to: "skills", value: 5 };
    table.tell({ type: "roa.set-skill", character: table.id("Wizard"), skill: "Broad sword", rating: 50 });
    table.tell({ type: "roa.add-power", ...held(table, "Wizard", "Wand"), name: "Surety", known: true, power });
    table.tell({ type: "ready-belonging", ...held(table, "Wizard", "Wand"), ready: true });
    const works = () => [
      table.sheet("Wizard").magic.lasting[0].working,
      table.skill("Wizard", "Broad sword").chance.total,
    ];
    expect(works()).toStrictEqual([true, 55]);
    expect(table.tell({ type: "roa.set-place", mana: "dead" }) && works()).toStrictEqual([false, 50]);
  });
});

describe("the forge", () => {
  const { content } = new Scene().rules;
  const forged = (...effects) =>
    forge(content, designSchema.parse({ name: "Trial", parts: effects.map((effect) => ({ effect })) }));

  test("gives one level in either order, with each effect paying for its area", () => {
    const [one, other] = [forged("Slumber", "Fire"), forged("Fire", "Slumber")];
    expect([one.level, one.targets]).toStrictEqual([other.level, other.targets]);
    expect(one.level).toBeGreaterThan(forged("Slumber").level + forged("Fire").level + 2);
  });

  test("leaves a harmful spell a choice of target", () => expect(forged("Standing flame", "Fire").targets).toBe("1"));
});

test("a thing that a spell drains is named in the story, also when the spell fails", () => {
  const table = withDice(sceneWith(wizard({ gear: { "Winter clothing": 1 } }), bandit()), 70);
  const told = table.journal().length;
  table.cast("Wizard", "Cinder", { target: "Bandit", substitute: table.gear("Wizard", "Winter clothing").id });
  expect(
    table
      .journal()
      .slice(told)
      .map(({ title }) => title),
  ).toContain("Wizard drains Winter clothing of its mana");
});

test("a harmful spell never goes to its caster unasked", () =>
  expect(() => sceneWith(mage("Cinder"), knight()).cast("Wizard", "Cinder")).toThrow(/target|whom/i));

test("the right word, said to a harmful wand that points at nobody, is told in the story and harms no one", () => {
  const table = sceneWith(mage());
  const power = { kind: "on-command", spell: "Cinder", word: "Kindle" };
  table.tell({ type: "roa.add-power", ...held(table, "Wizard", "Wand"), name: "Spark", known: false, power });
  table.tell({ type: "roa.say-word", ...held(table, "Wizard", "Wand"), word: "Kindle" });
  expect([table.last().title, table.health().Wizard]).toStrictEqual([expect.stringMatching(/answers to the word/), 10]);
});

test("a priest with no god is outside every domain", () => {
  const table = sceneWith(wizard({ skills: { "Divine healing": 70 }, spells: ["Close Wounds"] }));
  const { parts } = table.cast("Wizard", "Close Wounds", {}, 1, 1).last().rolls[0].needed;
  expect(parts).toContainEqual({ label: "No god’s domain", value: -20 });
});

test("a caster who is the target can make out a spell of a branch that they lack", () => {
  const witch = bandit({ skills: { Possession: 90 }, spells: ["Heavy Eyes"], gear: { "Spell components": 9 } });
  const told = (target) => {
    const table = sceneWith(witch, knight(), wizard({ skills: { Sorcery: 60 }, spells: ["Cinder"] }));
    const { notes } = withDice(table, ...Array(9).fill(12))
      .cast("Bandit", "Heavy Eyes", { target })
      .last();
    return notes.find((note) => note.startsWith("Wizard senses"));
  };
  expect([told("Wizard"), told("Knight")].map((notes) => notes.includes("Heavy Eyes"))).toStrictEqual([true, false]);
});

describe("a player is not shown", () => {
  test("the dice of their own miscast", () => {
    const table = withDice(
      sceneWith(bandit({ health: 30 }))
        .join("Ada")
        .send("Ada", wizard()),
      90,
      5,
      1,
      6,
      6,
      6,
      6,
      50,
    );
    table.send("Ada", { type: "roa.cast", character: table.id("Wizard"), spell: "Cinder", target: table.id("Bandit") });
    expect([table.prompts(), table.health().Bandit, table.seenBy("Ada").includes("4D6")]).toStrictEqual([[], 6, false]);
  });

  test("that a stranger's failed song was magic", () => {
    const bard = bandit({
      skills: { "Bardic possession": 60, Singing: 50, "Musical instrument": 50 },
      spells: ["Heavy Eyes"],
      gear: { "Spell components": 9 },
    });
    const table = withDice(sceneWith(bard).join("Ada").send("Ada", knight()), 10, 10, 99);
    const card = table.cast("Bandit", "Heavy Eyes", { target: "Knight" }).last("Ada");
    expect(card.title).toBe("Bandit sings");
    expect(JSON.stringify(card)).not.toMatch(/magic|cast|spell/i);
  });
});

describe("long work", () => {
  const titles = (table) => table.sheet("Wizard").magic.projects.map(({ title, active }) => [title, active]);

  test("waits for an item on the bench, and then begins by itself", () => {
    const table = withDice(sceneWith(mage("Enchant Object", "Cinder", "Close Wounds")), ...Array(20).fill(30));
    const character = table.id("Wizard");
    table.tell({
      type: "roa.enchant",
      ...held(table, "Wizard", "Wand"),
      plan: { powers: [{ spell: "Cinder", word: "Kindle" }] },
    });
    table.pass(2 * DAY, "routine");
    table.tell({
      type: "roa.brew",
      character,
      kind: "potion",
      spell: "Close Wounds",
      component: table.gear("Wizard", "Pixie wings").id,
    });
    expect(titles(table).map(([, active]) => active)).toStrictEqual([true, false]);
    for (let stops = 0; stops < 5 && titles(table).length > 0; stops++) table.pass(30 * DAY, "routine");
    expect(table.character("Wizard").belongings.filter(({ traits }) => traits.powers?.length)).toHaveLength(2);
  });
});

describe("a book", () => {
  function library(secrets) {
    const table = sceneWith().join("Ada").send("Ada", wizard());
    const book = { name: "Notes", kind: "journal", branches: ["sorcery"], worth: 100, trap: false, fake: "no" };
    return table.tell({ type: "roa.make-book", character: table.id("Wizard"), ...book, ...secrets });
  }

  test("is as the Storyteller says, with no dice", () =>
    expect(library({ trap: true, fake: "masterly" }).gear("Wizard", "Notes").traits.book).toMatchObject({
      experience: 100,
      trap: true,
      fake: "masterly",
    }));

  test("is previewed only as far as it goes", () => {
    const table = library();
    table.send("Ada", { type: "roa.read-book", ...held(table, "Wizard", "Notes") });
    const { title, rows } = table.preview({ type: "pass-time", seconds: 30 * DAY, spent: "routine" });
    expect(table.pass(YEAR, "routine").last()).toMatchObject({ title, rows });
    expect(title).toBe("Life goes on for 10 days");
  });

  test.each(["Storyteller", "Ada"])("is still a book in the file that %s saves", (seat) => {
    const home = library({ trap: true });
    const file = fileOf(home.rules, home.state, viewerAt(home.state, home.seat(seat)), home.character("Wizard"));
    const table = withDice(sceneWith()).tell({ type: "import-character", file });
    expect(table.gear("Wizard", "Notes").traits.book.experience).toBeGreaterThan(0);
    expect(JSON.stringify(file).includes('"trap":true')).toBe(seat === "Storyteller");
  });
});
