import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readText } from "../../../src/documents/styled/read.ts";
import { convert } from "../../../src/library/convert.ts";
import { contentSchema } from "../content-schema.ts";
import { creatureEntry } from "./bestiary.ts";
import { importer } from "./importer.ts";

const names = (things) => things.map(({ name }) => name);
const powersOf = ({ powers }) => powers.map(({ name, automatic }) => (automatic ? name : `note: ${name}`));
const printed = (statistics, about = "", name = "Mire hound") => importer.creature({ name, statistics, about });

describe("a module's statistics", () => {
  test.each([
    ["HD1 AC6 1d6", 6, 1, "1D6"],
    ["8 HD, AC 4, bite 2d6", 4, 8, "2D6"],
    ["2+1 HD, 9 hp, AC chain and shield, d8", 4, 2, "1D8"],
    ["AC 12(7), HD 2, Dmg 1-4", 7, 2, "1D4"],
    ["AC 14, HD 1*, #At 1, Dam 1d8, Mv 30', Sv F1, Ml 8", 6, 1, "1D8"],
    ["AC 15, F3, #At 1 mace, Dam 1d6, Sv F3", 5, 3, "1D6"],
    ["(HD 2 AC 7 1d6/1d3 peck + kick MV 18 SV 18)", 7, 2, "1D6 1D3"],
    ["AC 6; HD 1; hp 4, 3, 2; Atk +4 to hit, axe (1d8)", 6, 1, "1D8"],
  ])("%s", (statistics, armorClass, hitDice, damage) => {
    const { detail, doubts } = printed(statistics);
    expect([detail.adnd, detail.attacks.map((attack) => attack.damage).join(" "), doubts]).toMatchObject([
      { armorClass, hitDice },
      damage,
      [],
    ]);
  });

  test.each([
    ['MV 12"/24"; SZ L; ML 13', { size: "large", speed: 60, morale: 72 }],
    ["MV 60' (20'), ML 12", { speed: 15, morale: 100 }],
    ["MV 6, Sw 12; ML 7", { speed: 15, swims: true, morale: 58 }],
  ])("%s", (more, build) => expect(printed(`AC 7; HD 2; D 1-6; ${more}`).entry).toMatchObject(build));

  test.each([
    ["D 1-6 + paralysis", "", ["Paralysis"]],
    ["D 1-6; SD +1 or better weapon to hit; SA howls", "", ["Hurt only by magic", "note: Howls"]],
    ["D 1-6", "Whoever is bitten must save vs. poison or die.", ["Deadly poison"]],
    ["D 1-6", "It is immune to poison, and cannot breathe fire. Elves are immune to sleep.", ["Immune to poison"]],
    ["D 1-6", "Whoever hears it must save vs. spells or dance.", ["note: Special attack"]],
  ])("powers of %s. %s", (statistics, about, wanted) =>
    expect(powersOf(printed(`AC 7; HD 2; ${statistics}`, about).detail)).toEqual(wanted),
  );
});

describe("bestiaries", () => {
  const table = (rows) =>
    `<table>${rows.map((row) => `<tr>${row.map((cell) => `<td>${cell}</td>`).join("")}</tr>`).join("")}</table>`;

  test("a table's columns are creatures, each with what is said of it", () => {
    const rows = [
      ["", "Marsh Eel", "Greater Eel"],
      ["Armor Class:", "13", "15"],
      ["Hit Dice:", "2*", "4**"],
      ["No. of Attacks:", "1 bite"],
      ["Damage:", "1d6", "–Same–"],
      ["Save As:", "Fighter: 2", "Fighter: 4"],
    ];
    const prose = "<p>Eels are immune to cold.</p><p>The greater eel has a venomous bite, and it is deadly.</p>";
    const { creatures, warnings } = convert(
      `<h2>Eel</h2><p>Found in weirs.</p>${table(rows)}${prose}<h2>Index</h2><p>It regenerates.</p>`,
    );
    expect([creatures.map((each) => [each.name, each.armor, each.attacks, powersOf(each)]), warnings]).toEqual([
      [
        ["Marsh Eel", 3, [{ name: "Bite", damage: "1D6" }], ["Immune to cold"]],
        ["Greater Eel", 5, [{ name: "Bite", damage: "1D6" }], ["Deadly poison", "Immune to cold"]],
      ],
      [],
    ]);
  });

  const LABELS = [
    ["Frequency", "Rare"],
    ["Herd Size", "Large Herd"],
    ["Lair Group", "Clutch (2d4)"],
    ["Armor Class", "5"],
    ["Haunts", "Fens"],
    ["Hit Dice", "3"],
    ["Damage", "1d6"],
  ];
  const layouts = {
    "plain lines": (name) => `${name}\n${LABELS.map((pair) => pair.join(": ")).join("\n")}\n\nIt keeps to itself.`,
    "values on lines of their own": (name) =>
      `${name}\n${LABELS.filter(([label]) => label !== "Haunts")
        .flat()
        .join("\n")}\n\nIt keeps to itself.`,
    Markdown: (name) =>
      `## ${name} ####\n\nSeldom Seen\n\n${LABELS.map(([label, value]) => `**${label}:** ${value}`).join("\n\n")}\n\nIt keeps to itself.`,
    "an HTML table": (name) =>
      `<p><b>${name}</b></p><p>A remark.</p>${table(LABELS)}<h4>Combat</h4><p>It keeps to itself.</p>`,
  };
  test.each(Object.keys(layouts))("a name stands above labels that are not known, in %s", (layout) => {
    const { creatures, warnings } = convert(["Bog Elk", "Reed Ape", "Silt Crab"].map(layouts[layout]).join("\n\n"));
    expect([creatures.map(({ name, armor, health }) => `${name} ${armor} ${health}`), warnings]).toEqual([
      ["Bog Elk 5 16", "Reed Ape 5 16", "Silt Crab 5 16"],
      [],
    ]);
  });

  test("a count is no part of a name", () =>
    expect(names(convert("1-4 Mud Men: AC 7; HD 1; D 1-6").creatures)).toEqual(["Mud Men"]));

  test.each([
    [
      "5th",
      "Fen Cat\nMedium beast, unaligned\nArmor Class 13\nHit Points 19 (3d8 + 6)\nSpeed 40 ft.\nChallenge 1\nActions\nBite. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) piercing damage.",
    ],
    [
      "3rd",
      "Fen Cat\nHit Dice: 3d8+6 (19 hp)\nSpeed: 40 ft.\nArmor Class: 13, touch 11, flat-footed 12\nAttack: Bite +4 melee (1d6+2)",
    ],
  ])("a block of the %s edition is read, and named as such", (edition, text) => {
    const adnd = { armorClass: 7, hitDice: 3, thac0: 16, attacks: 1, damage: ["1d6+2"] };
    expect(convert(text)).toMatchObject({
      creatures: [{ name: "Fen Cat", speed: 40, adnd }],
      warnings: [expect.stringContaining(`${edition} edition`)],
    });
  });
});

describe("spells", () => {
  const spell = (name, text, more = "Duration: Instantaneous") =>
    convert(`## ${name}\n\nRange: 60'\n\nMagic-User 3\n\n${more}\n\n${text}`).spells[0].entry;

  test.each([
    [
      "Ember Rain",
      "Sparks fill a 15' radius, doing 1-6 points of fire damage per level (maximum 8d6). A save halves it, to half.",
      {
        effects: [{ damage: "5D6" }],
        essences: ["fire"],
        area: { shape: "circle", feet: 15 },
        resistible: "half",
        growth: { from: 5, dice: "1D6", until: 8 },
      },
    ],
    [
      "Knit",
      "It heals 2d4 hit points, plus 1 point per level. The reverse deals 2d4 damage.",
      { effects: [{ kind: "heal", healing: "2D4+5" }], growth: { dice: "1" } },
    ],
    [
      "Hold Person",
      "One foe stands fast, unless it saves.",
      { effects: [{ condition: "Paralysed" }], resistible: "yes" },
    ],
    [
      "Far Step",
      "The caster is elsewhere. If there is a wall there, he takes 3d6 damage.",
      { effects: [{ kind: "narrate" }] },
    ],
  ])("%s", (name, text, entry) => expect(spell(name, text)).toMatchObject({ name, level: 3, ...entry }));

  test("a wall that hurts later does not hurt when it is cast", () =>
    expect(spell("Thorn Wall", "It deals 2d6 damage to any who push through.", "Duration: 3 turns").effects).toEqual([
      { kind: "narrate" },
    ]));
});

describe("magic items", () => {
  test.each([
    ["Longsword +1", { like: "Long sword", magic: { plus: 1 } }],
    ["a +2 shield", { name: "+2 shield", like: "Large shield", magic: { plus: 2 } }],
    ["Wand of Fireballs (12 charges)", { magic: { charges: 12, spells: [{ name: "Fireball" }] } }],
    [
      "2 potions of healing",
      { name: "Potion of healing", magic: { consumed: "potion", spells: [{ effects: [{ kind: "heal" }] }] } },
    ],
    ["Scroll of Sleep", { magic: { consumed: "scroll", spells: [{ name: "Sleep" }] } }],
    ["Ring of Protection +2", { magic: { plus: 2 } }],
  ])("%s", (name, entry) => expect(importer.item(name)).toMatchObject({ kind: "gear", entry, doubts: [] }));

  test.each([
    "Longsword",
    "silver ring",
    "ring of keys",
    "bag of flour",
    "staff of oak",
    "flask of oil",
    "sword (1d8+1)",
    "rod of iron",
    "+1 to hit",
  ])("%s is none", (name) => expect(importer.item(name)).toBeUndefined());

  test("under a heading, a name is made whole, and a wand has the book's charges", () => {
    const book = `## Potions\n\n**Healing:** Whoever drinks it regains 2d4 hit points.\n\n## Wands\n\nA new wand has 25 charges.\n\n**Hail:** It throws a cone 30' long, for 4d4 points of cold damage.\n\n## Afterword\n\n**Thanks:** To all who played at the mill.`;
    expect(convert(book).items.map(({ entry }) => entry)).toMatchObject([
      { name: "Potion of Healing", magic: { spells: [{ effects: [{ healing: "2D4" }] }] } },
      {
        name: "Wand of Hail",
        magic: { charges: 25, spells: [{ effects: [{ damage: "4D4" }], area: { shape: "cone", feet: 30 } }] },
      },
    ]);
  });

  test("a module's rooms hold none, but its appendix may", () => {
    const rooms = `## 1. Ring of Stones\n\nThe stones hum with old magic.\n\n**Wand of Fear:** It lies under the third stone, in a box.\n\n## Staff Quarters\n\nSix beds stand here, unmade.`;
    const appendix = `\n\n## Axe of the Weir\n\nThis is an axe +2, and its wielder cannot drown.`;
    expect(importer.described(readText(rooms + appendix))).toMatchObject([
      { entry: { name: "Axe of the Weir", magic: { plus: 2 } } },
    ]);
  });
});

test("whatever is said of a creature, a spell or an item, its entry fits the game's format", () => {
  const scraps =
    "0|1|999|0d0|2d6|99d999|+1|-|'|per level|per round|per hit die|damage|heals|breath weapon|cone|radius|long|save vs. poison|or die|regenerates|immune to|only hit by|fire|charges|times a day|for|turns|maximum|hit dice or less|swallows|gaze|rocks|.|,|(|)";
  const words = fc.array(fc.constantFrom(...scraps.split("|")), { maxLength: 14 }).map((some) => some.join(" "));
  fc.assert(
    fc.property(words, words, (first, second) => {
      const creature = printed(`AC 5; HD 3; #AT 1; D 1-6 ${first}; SA ${first}; MV ${second}; ML ${second}`, second);
      const { spells, items } = convert(
        `## Spark\n\nRange: 30'\n\nDuration: instant\n\nIt ${first} ${second}\n\n## Wands\n\n**Sparks:** It is a short stick, and ${second} ${first}`,
      );
      const entries = {
        creatures: [creatureEntry(creature.detail)],
        spells: spells.map(({ entry }) => entry),
        gear: items.map(({ entry }) => entry),
      };
      expect(contentSchema.safeParse(entries).error).toBeUndefined();
    }),
    { numRuns: 300 },
  );
});
