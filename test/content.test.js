import { describe, expect, test } from "vitest";
import { roa } from "../src/games/roa/index.ts";
import { branchSkill, magicSkills } from "../src/games/roa/rules/magic.ts";
import { haunts } from "../src/games/roa/rules/realm.ts";
import { shippedContent } from "../src/node/content.ts";

const content = shippedContent(roa);
const { skills, gear, spells, professions, creatures, characters } = content;

const names = (list) => list.map(({ name }) => name);
const named = (list, wanted) => list.find(({ name }) => name === wanted);
const missing = (wanted, known) => wanted.filter((name) => !known.includes(name));
const lacking = (list, holds) => names(list.filter((entry) => !holds(entry)));
const each = (list) => list.map((entry) => [entry.name, entry]);

const weapons = gear.filter(({ weapon }) => weapon);
const sundries = gear.filter(({ weapon, armor, shield }) => !weapon && !armor && !shield);

test.each(Object.keys(content))("no name comes twice among the %s", (kind) => {
  const all = names(content[kind]).map((name) => name.toLowerCase());
  expect(all.filter((name, index) => all.indexOf(name) !== index)).toEqual([]);
});

test.each(["skills", "gear", "spells", "professions", "creatures"])("all the %s are described", (kind) => {
  expect(lacking(content[kind], ({ text }) => text)).toEqual([]);
});

describe("skills", () => {
  test("include the arts that magic leans on, and no branch of magic", () => {
    expect(missing(["Alchemy", "Illumination", "Singing", "Musical instrument"], names(skills))).toEqual([]);
    expect(names(skills).filter((name) => magicSkills.includes(name))).toEqual([]);
  });

  test.each(["family", "group"])("no skill is alone in its %s", (tie) => {
    const hasKin = (skill) => skills.some((other) => other !== skill && other[tie] === skill[tie]);
    expect(lacking(skills, (skill) => !skill[tie] || hasKin(skill))).toEqual([]);
  });

  test.each(["Brawling", "Shield", "Dodge", "Throwing"])("nothing stands in for %s", (name) => {
    const { family, group } = named(skills, name);
    expect(family ?? group).toBeUndefined();
  });
});

describe("gear", () => {
  test("has at least 30 weapons and 60 sundries, all priced", () => {
    expect(weapons.length).toBeGreaterThanOrEqual(30);
    expect(sundries.length).toBeGreaterThanOrEqual(60);
    expect(lacking(gear, ({ price }) => price > 0)).toEqual([]);
    expect(named(gear, "Rations").price).toBe(3);
  });

  test("has armor of every rating and shields of every size", () => {
    const ratings = new Set(gear.flatMap(({ armor }) => armor?.rating ?? []));
    expect(ratings).toEqual(new Set([1, 2, 3, 4, 5, 6, 7, 8, 9]));
    expect(new Set(gear.flatMap(({ shield }) => shield ?? []))).toEqual(new Set(["small", "large", "tower"]));
  });

  test.each(each(weapons))("%s has its skills, range and ammunition", (_, { weapon }) => {
    const combat = names(skills.filter((skill) => skill.combat));
    expect(combat).toContain(weapon.skill);
    if (weapon.use.startsWith("melee")) expect(combat).toContain(`${weapon.skill} parry`);
    if (weapon.use !== "melee") expect(weapon.range).toBeGreaterThan(0);
    if (weapon.ammunition) expect(names(sundries)).toContain(weapon.ammunition);
  });
});

describe("professions", () => {
  test("number sixteen", () => {
    const staples = "Guard Knight Blacksmith Thief Forester Wizard Priest Bard Farmer Sailor Merchant".split(" ");
    expect(professions).toHaveLength(16);
    expect(missing(staples, names(professions))).toEqual([]);
  });

  test.each(each(professions))("%s works a full week at skills that a player can have", (_, { hours }) => {
    const week = Object.values(hours).reduce((sum, spent) => sum + spent);
    expect(week).toBeGreaterThanOrEqual(48);
    expect(week).toBeLessThanOrEqual(60);
    const open = [...names(skills.filter(({ social }) => !social)), ...magicSkills];
    expect(missing(Object.keys(hours), open)).toEqual([]);
    expect(Object.keys(hours).filter((name) => magicSkills.includes(name)).length).toBeLessThanOrEqual(4);
  });

  test.each(each(professions))("%s starts equipped, fed and paid", (_, profession) => {
    expect(missing(Object.keys(profession.gear), names(gear))).toEqual([]);
    expect(profession.gear.Rations).toBe(3);
    expect(profession.purse).toBeGreaterThan(0);
    expect(profession.wage).toBeGreaterThan(0);
  });

  test.each(each(professions))("%s studies the branches of its spells", (_, profession) => {
    expect(missing(profession.spells, names(spells))).toEqual([]);
    const taught = profession.spells.map((name) => named(spells, name));
    const needed = taught.flatMap(({ magic, branches }) => branches.map((branch) => branchSkill(magic, branch)));
    expect(missing(needed, Object.keys(profession.hours))).toEqual([]);
  });
});

describe("creatures", () => {
  const mounts = ["Riding horse", "War horse", "Mule"];

  test("number at least sixty", () => {
    expect(creatures.length).toBeGreaterThanOrEqual(60);
    expect(missing(["Goblin", "Bandit", "Wolf", ...mounts], names(creatures))).toEqual([]);
  });

  test("all have attacks and tactics", () => {
    expect(lacking(creatures, ({ attacks, tactics }) => attacks.length > 0 && tactics)).toEqual([]);
  });

  test("mounts are never met wild", () => {
    expect(mounts.flatMap((name) => named(creatures, name).haunts)).toEqual([]);
  });

  test.each(haunts)("at least six haunt the %s, some of them weak", (haunt) => {
    const met = creatures.filter((creature) => creature.haunts.includes(haunt));
    expect(met.length).toBeGreaterThanOrEqual(6);
    expect(met.filter(({ skill }) => skill <= 30).length).toBeGreaterThanOrEqual(2);
  });

  test.each(each(creatures))("%s has known skills and gear", (_, creature) => {
    expect(missing(Object.keys(creature.skills), names(skills))).toEqual([]);
    expect(missing(Object.keys(creature.gear), names(gear))).toEqual([]);
    for (const { name, damage } of creature.attacks) {
      const loot = named(gear, name);
      if (loot) expect(damage).toBe(loot.weapon.damage);
    }
  });
});

test.each(each(characters))("%s is ready to play", (_, character) => {
  expect(missing(Object.keys(character.skills), [...names(skills), ...magicSkills])).toEqual([]);
  expect(missing(Object.keys(character.gear), names(gear))).toEqual([]);
  expect(missing(character.spells, names(spells))).toEqual([]);
  expect(Object.entries(character.gear).at(-1)).toEqual(["Rations", 3]);
  expect(character.age).toBeGreaterThan(0);
  expect(character.purse).toBeGreaterThan(0);
});
