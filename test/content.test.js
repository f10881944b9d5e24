import { describe, expect, test } from "vitest";
import { roa } from "../games/roa/game.ts";
import { branches, branchSkill, magics, magicSkills, totalMana } from "../games/roa/rules/magic.ts";
import { haunts } from "../games/roa/rules/realm.ts";
import { catalog } from "../src/kit/testing/catalog.js";

const content = catalog.packsOf(roa);
const { skills, gear, spells, deities, professions, creatures, characters } = content;

const names = (list) => list.map(({ name }) => name);
const named = (list, wanted) => list.find(({ name }) => name === wanted);
const missing = (wanted, known) => wanted.filter((name) => !known.includes(name));
const lacking = (list, holds) => names(list.filter((entry) => !holds(entry)));
const each = (list) => list.map((entry) => [entry.name, entry]);

/** Whether one kind of magic covers every branch of a spell, among the skills that key `known`. */
const canCast = (known, spell) =>
  magics.some((magic) => spell.branches.every((branch) => branchSkill(magic, branch) in known));

const weapons = gear.filter(({ weapon }) => weapon);
const essences = [...new Set(spells.flatMap((spell) => spell.essences))];
const sundries = gear.filter(({ weapon, armor, shield }) => !weapon && !armor && !shield);

test.each(Object.keys(content))("no name comes twice among the %s", (kind) => {
  const all = names(content[kind]).map((name) => name.toLowerCase());
  expect(all.filter((name, index) => all.indexOf(name) !== index)).toEqual([]);
});

test.each(["skills", "gear", "spells", "effects", "deities", "professions", "creatures"])(
  "all the %s are described",
  (kind) => {
    expect(lacking(content[kind], ({ text }) => text)).toEqual([]);
  },
);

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

describe("spells", () => {
  const levelled = (wanted) =>
    Object.fromEntries(Object.keys(wanted).map((name) => [name, named(spells, name)?.level]));

  test("number at least 96, and two thirds act by the rules", () => {
    const acting = spells.filter((spell) => spell.effects.some(({ kind }) => kind !== "narrate"));
    expect(spells.length).toBeGreaterThanOrEqual(96);
    expect(acting.length * 3).toBeGreaterThanOrEqual(spells.length * 2);
    expect(lacking(spells, ({ working }) => working.length > 0)).toEqual([]);
  });

  test.each(branches)("%s has at least eight, and two for a beginner", (branch) => {
    const own = spells.filter((spell) => spell.branches.includes(branch));
    expect(own.length).toBeGreaterThanOrEqual(8);
    expect(own.filter((spell) => spell.level <= 2 && spell.branches.length === 1).length).toBeGreaterThanOrEqual(2);
    expect(names(own).map((name) => name.toLowerCase())).toContain(`boost against ${branch}`);
  });

  test("cover levels 1 to 12, mostly the low ones, with one beyond", () => {
    expect(new Set(spells.map(({ level }) => level))).toEqual(new Set([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 15]));
    expect(lacking(spells, ({ level }) => level <= 12)).toEqual(["Indestructibility"]);
    expect(spells.filter(({ level }) => level <= 5).length).toBeGreaterThan(spells.length / 2);
  });

  test("include those that the book names, at its levels", () => {
    const levels = {
      Jolt: 1,
      "Damage Enhance I": 1,
      "Skill Enhance I": 1,
      Mend: 1,
      "Magic Bolt I": 1,
      "Magic Bolt II": 2,
      "Magic Bolt IV": 4,
      "Enchant Object": 6,
      Permanence: 9,
      Eternal: 10,
      "Enchant Living": 12,
      Wish: 12,
      Indestructibility: 15,
    };
    const others = [
      "Lightning Bolt",
      "Fire Ball",
      "Fire Storm",
      "Wall of Fire",
      "Carpet of Fire",
      "Force Field",
      "Levitate",
      "Fly",
      "Invisibility",
      "Teleport",
      "Polymorph",
      "Detect Magic",
      "Detect Imprint",
      "Identify",
      "Dispel Magic",
      "Disenchant",
      "Boost Against Fire",
      "Boost Against Cold",
      "Boost Against Mind Control",
      "Limited Wish",
      "Undeath",
    ];
    expect(levelled(levels)).toEqual(levels);
    expect(missing(others, names(spells))).toEqual([]);
  });

  test("change a number only for a time", () => {
    const changing = spells.filter((spell) => spell.effects.some(({ kind }) => kind === "change"));
    expect(lacking(changing, ({ duration }) => typeof duration === "number")).toEqual([]);
  });

  test("name only materials, skills and essences that exist", () => {
    const all = spells.flatMap((spell) => spell.effects);
    const which = (holds) => all.filter(holds).map((effect) => effect.which);
    expect(
      missing(
        spells.flatMap(({ material }) => material ?? []),
        names(gear),
      ),
    ).toEqual([]);
    expect(
      missing(
        which(({ number }) => number === "skill"),
        names(skills),
      ),
    ).toEqual([]);
    expect(
      missing(
        which(({ against }) => against === "essence"),
        essences,
      ),
    ).toEqual([]);
    expect(essences.length).toBeLessThanOrEqual(24);
  });
});

describe("deities", () => {
  test("number eight", () => {
    expect(deities).toHaveLength(8);
  });

  test.each(each(deities))("%s has known friends, and domains that spells fall in", (_, deity) => {
    const domains = [deity, ...deity.servants].flatMap(({ prime, secondary }) => [...prime, ...secondary]);
    expect(deity.servants.length).toBeGreaterThan(0);
    expect(missing(deity.friends, names(deities))).toEqual([]);
    expect(missing(domains, essences)).toEqual([]);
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
    expect(lacking(taught, (spell) => canCast(profession.hours, spell))).toEqual([]);
  });

  test.each(["Wizard", "Priest", "Bard"])("%s has components and a course of low spells", (name) => {
    const profession = named(professions, name);
    expect(profession.gear["Spell components"]).toBe(30);
    expect(profession.spells.length).toBeGreaterThanOrEqual(8);
    expect(profession.spells.length).toBeLessThanOrEqual(14);
    expect(profession.spells.filter((spell) => named(spells, spell).level > 5)).toEqual([]);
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

  test.each(each(creatures.filter((creature) => creature.spells.length > 0)))(
    "%s can cast its spells",
    (_, creature) => {
      expect(missing(creature.spells, names(spells))).toEqual([]);
      const highest = Math.max(...magicSkills.map((skill) => creature.skills[skill] ?? 0));
      const mana = totalMana(highest, creature.abilities.power);
      const known = creature.spells.map((name) => named(spells, name));
      expect(lacking(known, (spell) => canCast(creature.skills, spell) && spell.level <= mana)).toEqual([]);
    },
  );

  test.each(each(creatures))("%s has known skills and gear", (_, creature) => {
    expect(missing(Object.keys(creature.skills), [...names(skills), ...magicSkills])).toEqual([]);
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
  expect(character.gear.Rations).toBe(3);
  expect(Object.entries(character.gear).at(-1)).toEqual(
    character.spells.length > 0 ? ["Spell components", 30] : ["Rations", 3],
  );
  if (character.deity) expect(names(deities)).toContain(character.deity);
  expect(character.age).toBeGreaterThan(0);
  expect(character.purse).toBeGreaterThan(0);
});
