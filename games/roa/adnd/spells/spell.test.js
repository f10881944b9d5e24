import { expect, test } from "vitest";
import { spellSchema } from "../../magic/spell.ts";
import { castingSeconds, weakestBranch } from "../../rules/casting.ts";
import { convert } from "../../../../src/library/convert.ts";

const PLAIN = {
  Level: 3,
  Range: "60 yards",
  Components: "V, S",
  Duration: "1 turn",
  "Casting Time": "3",
  "Area of Effect": "1 creature",
  "Saving Throw": "None",
};
const written = (values, title = "Millrace (Evocation)") =>
  [title, ...Object.entries({ ...PLAIN, ...values }).map((pair) => pair.join(": "))].join("\n");
const spellOf = (...words) => convert(written(...words)).spells[0];

test.each([
  [{ Range: '6" + 1"/level' }, { range: 110 }],
  [{ Range: "10 yds. + 10 yds./level" }, { range: 180 }],
  [{ Range: "0" }, { range: "caster" }],
  [{ Range: "1/2 mile" }, { range: 2640 }],
  [{ Duration: "2 rounds + 1/level" }, { duration: 420 }],
  [{ Duration: "1 hour per 5 levels" }, { duration: 3600 }],
  [{ Duration: "1d4+1 rounds" }, { duration: 210 }],
  [{ Duration: "Permanent" }, { duration: "permanent" }],
  [{ "Casting Time": "7 segments" }, { castingRounds: 7 }],
  [{ "Casting Time": "1 round" }, { castingRounds: 10 }],
  [{ Components: "VSM" }, { components: "IGM" }],
  [{ "Area of Effect": "One creature per level" }, { targets: "5" }],
  [{ "Saving Throw": "½" }, { resistible: "half" }],
  [{ "Saving Throw": "Neg." }, { resistible: "yes" }],
])("%j is %j, with no warning", (values, entry) => {
  expect(convert(written(values))).toMatchObject({ spells: [{ entry }], warnings: [] });
});

test.each([
  [{ Range: "Special" }, "range"],
  [{ Range: "30 yards or sight" }, "range"],
  [{ Duration: "3 rounds, then 1 turn" }, "duration"],
  [{ "Casting Time": "Fast" }, "castingRounds"],
  [{ "Saving Throw": "Special" }, "resistible"],
  [{ Level: "Cleric 2, Magic-User 3" }, "level"],
])("%j is a guess at %s, and at nothing else", (values, guessed) => {
  const { spells, warnings } = convert(written(values));
  expect(Object.keys(spells[0].sources).filter((key) => spells[0].sources[key].guess)).toEqual([guessed]);
  expect(warnings).toHaveLength(1);
});

test.each([
  ["Knit (Necromancy)", { Sphere: "Healing" }, ["healing"]],
  ["Wake the Dead (Necromancy)", {}, ["necromancy"]],
  ["Lull (Enchantment/Charm)", {}, ["possession"]],
  ["Keen Edge (Enchantment)", { "Area of Effect": "1 weapon" }, ["enchantment"]],
  ["Mummery (Illusion/Phantasm, Alteration)", {}, ["illusion", "sorcery"]],
  ["Whistle Up (Conjuration/Summoning)", {}, ["conjuration"]],
])("the branches of %s", (title, values, branches) => {
  expect(spellOf(values, title).branches).toEqual(branches);
});

test("a name found past other lines is a guess", () => {
  const { name, sources } = spellOf({}, "Millrace\nUsage: say the word");
  expect([name, sources.name.guess]).toEqual(["Millrace", expect.stringContaining("likeliest")]);
});

test("a priest's spell has a wizard's level, and is cast without divine favour", () => {
  const { entry, wizardLevel } = spellOf({ Sphere: "Healing", Level: 1 }, "Knit (Necromancy)");
  expect(wizardLevel).toBe(7);
  expect(weakestBranch("priest", entry.branches, () => 60, entry.priestly).total).toBe(60);
  expect(weakestBranch("priest", entry.branches, () => 60).total).toBe(100);
});

test("a spell's own casting time stands in for its level, and no chant shortens it", () => {
  expect(castingSeconds(5, {}, 1)).toBe(10);
  expect(castingSeconds(5, { chant: "minute" }, 1)).toBe(60);
  expect(castingSeconds(5, { chant: "minute", hasten: 1 }, 100)).toBe(990);
});

test("in a book each spell keeps its own text, under the heading that gives its level and class", () => {
  const spell = (name) => `${name}\n(Alteration)\nRange: 0\tDuration: 1 turn\nThe ${name} turns, for 50 gp\nof oil.`;
  const book = ["First-Level Priest Spells", spell("Wheel"), spell("Cog"), "Second-Level Spells", spell("Stone")];
  const { spells, treasure } = convert(book.join("\n\n"));
  expect(
    spells.map(({ entry }) => [entry.name, entry.level, entry.priestly, entry.text.split("\n\n").slice(1)]),
  ).toEqual([
    ["Wheel", 1, true, ["The Wheel turns, for 50 gp of oil."]],
    ["Cog", 1, true, ["The Cog turns, for 50 gp of oil."]],
    ["Stone", 2, true, ["The Stone turns, for 50 gp of oil."]],
  ]);
  expect(treasure).toEqual([]);
  for (const { entry } of spells) expect(spellSchema.parse(entry)).toEqual(entry);
});

test.each([
  "Mill Race (Evocation; level 2): R 30 yds; D 2 rds; CT 2; Save Neg.",
  "MILL\nRACE\n(Evocation; Level II)\nRange:30 yards Duration: 2 rounds",
  "## Mill Race\n\n| Level | 2 |\n|---|---|\n| Range | 90' |\n| Duration | 2 rounds |",
  "Mill Race\nLevel\n2\nRange\n90 feet\nDuration\n2 rounds",
  "Mill Race Range: 90'\nMagic-User 2 Duration: 2 rounds",
  "Mill Race (Level 2)\nUsage: say the word\n   and point\n\nRange: 90'\nDuration: 2 rounds",
])("the layout %j", (text) => {
  const name = expect.stringMatching(/^mill race$/i);
  expect(convert(text).spells).toMatchObject([{ entry: { name, level: 2, range: 90, duration: 120 } }]);
});
