import { describe, expect, test } from "vitest";
import { catalog } from "../../kit/testing/catalog.js";
import { emblemsOf } from "./emblems.ts";

const emblems = emblemsOf(catalog.modules);

const unpictured = (kind, names) =>
  [...new Set(names)].filter((name) => emblems.chooser.iconFor({ kind, name }) === undefined);

const namesOf = (entries = []) => entries.map(({ name }) => name);

/** Whatever lies under a key, however deep. */
const under = (wanted, value) =>
  typeof value === "object" && value !== null
    ? Object.entries(value).flatMap(([key, inner]) => (key === wanted ? inner : under(wanted, inner)))
    : [];

test("every icon that a name can get is in the set", () => {
  for (const icon of emblems.chooser.icons) expect.soft(() => emblems.svg(icon), icon).not.toThrow();
});

describe("nothing that ships has only the fallback", () => {
  const lists = catalog.modules.flatMap((module) =>
    Object.entries(module.packs.pictured).map(([list, kind]) => ({ id: module.id, module, list, kind })),
  );

  test.for(lists.filter(({ id }) => id !== "freeform"))("the $list of $id", ({ module, list, kind }) => {
    const names = namesOf(catalog.packsOf(module)[list]);
    expect(names).not.toHaveLength(0);
    expect(unpictured(kind, names)).toStrictEqual([]);
  });

  test("ready-made heroes, and what creatures strike with", () => {
    const [roa, points] = ["roa", "points"].map((game) => catalog.rulesFor(game).content);
    expect(unpictured("calling", under("calling", roa.characters))).toStrictEqual([]);
    const natural = [...under("attacks", roa.creatures), ...under("natural", points.foes)];
    expect(unpictured("item", namesOf(natural))).toStrictEqual([]);
  });

  test.for(catalog.adventureNames)("the foes, people and finds of the adventure %s", (name) => {
    const { encounters, people, library, ...rest } = catalog.adventure(name);
    const own = (...kinds) => library.flatMap(({ kind, entry }) => (kinds.includes(kind) ? entry.name : []));
    const cast = [...namesOf(under("foes", encounters)), ...namesOf(people), ...own("creatures", "foes")];
    expect(unpictured("creature", cast)).toStrictEqual([]);
    const finds = [...under("give", [encounters, people, rest]), ...under("shop", rest), ...own("gear", "items")];
    expect(unpictured("item", finds.filter(Boolean))).toStrictEqual([]);
  });
});

test.for([
  ["creature", "Goblins", "goblin-head"],
  ["creature", "Goblin 12", "goblin-head"],
  ["creature", "Goblin BB", "goblin-head"],
  ["creature", "Goblin archer", "goblin-head"],
  ["creature", "Giant cave spider", "long-legged-spider"],
  ["creature", "Spider, giant", "long-legged-spider"],
  ["creature", "Giant, hill", "giant"],
  ["creature", "3 dire wolves", "direwolf"],
  ["creature", "A pack of wolves", "wolf-head"],
  ["creature", "Knight of the Dragon", "visored-helm"],
  ["creature", "Lizard men", "lizardman"],
  ["creature", "Zombies", "shambling-zombie"],
  ["creature", "Harpies", "harpy"],
  ["creature", "Men-at-arms", "barbute"],
  ["creature", "Gelatinous Cube", "transparent-slime"],
  ["creature", "Penguin", "penguin"],
  ["creature", "Great pike", "salmon"],
  ["creature", "Rose Bell", "hooded-figure"],
  ["creature", "鬼", "hooded-figure"],
  ["creature", "constructor", "hooded-figure"],
  ["calling", "Elf Wizard", "wizard-face"],
  ["calling", "Troll Ranger", "bowman"],
  ["calling", "5th-level Magic-User", "wizard-face"],
  ["calling", "Dwarf", "dwarf-face"],
  ["calling", "Gentleman of leisure", "cowled"],
  ["item", "Sword +1", "broadsword"],
  ["item", "Two-handed sword +2, giant slayer", "two-handed-sword"],
  ["item", "Runesword", "broadsword"],
  ["item", "Potion of flying", "potion-ball"],
  ["item", "Potions of Healing", "health-potion"],
  ["item", "Ring of fire resistance", "ring"],
  ["item", "Pair of boots", "boots"],
  ["item", "Throwing knives", "thrown-knife"],
  ["item", "Thieves’ tools", "lockpicks"],
  ["item", "Pike", "barbed-spear"],
  ["item", "Ripe banana", "banana"],
  ["item", "Herring", "knapsack"],
  ["spell", "Magic Missile", "plasma-bolt"],
  ["spell", "Cure Light Wounds", "healing"],
  ["spell", "Cause Light Wounds", "bleeding-wound"],
  ["spell", "Cone of Cold", "snowflake-2"],
  ["spell", "Protection from Fire", "magic-shield"],
  ["spell", "Detect Invisibility", "all-seeing-eye"],
  ["spell", "Spider Climb", "long-legged-spider"],
  ["spell", "Zzyx", "magic-swirl"],
])("the %s “%s” gets %s", ([kind, name, icon]) => {
  expect(emblems.iconFor({ kind, name })).toBe(icon);
});

test("a search finds what a word stands for first, and then the set's own names", () => {
  expect(emblems.search("kobolds")).toStrictEqual(["horned-reptile"]);
  expect(emblems.search("wolves")).toEqual(expect.arrayContaining(["wolf-head", "wolf-howl", "wolf-trap"]));
  expect(emblems.search("wolf howl").slice(0, 2)).toStrictEqual(["wolf-head", "wolf-howl"]);
  expect(emblems.search("?")).toStrictEqual([]);
});
