import fc from "fast-check";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { games, magics, catalog } from "../../kit/testing/catalog.js";
import { changesOf } from "./changes.ts";
import { faultText } from "./faults.ts";
import { contentFrom, readPack } from "./packs.ts";
import { formsOf, inner, kindsOf } from "./schema.ts";
import { parsed } from "./tree.ts";
import { groundCalled, readForAnyGame } from "./which-game.ts";
import { packText } from "./write.ts";

const filesOf = (...texts) => texts.map((text, index) => ({ name: `${index + 1}.yaml`, bytes: Buffer.from(text) }));
const read = (game, ...texts) => readPack(filesOf(...texts).map(parsed), groundCalled(catalog.grounds, game));
const faults = (...given) => read(...given).faults.map(faultText);
const [, marsh] = /```yaml\n(.*?)```/s.exec(readFileSync("docs/packs.md", "utf8"));

describe("faults", () => {
  test("all come at once, each with its place and a fix", () => {
    const pack = `creatures:
  - name: Hag
    skill: high
    armour: 2
    attacks: [{ name: Claws, damage: 1D6, text: long }]
    haunts: [forrest]
    gear: { Dager: 1 }
  - { name: HAG, skill: 1, skill: 2, armor: 0, health: 1, attacks: [] }
spels: []
`;
    expect(faults("roa", pack)).toStrictEqual([
      "1.yaml:2:5: In “Hag”, “health” is missing. Add “health:” with a whole number from 1 to 100,000.",
      "1.yaml:3:12: In “Hag”, “skill” must be a whole number from -100 to 500. Write a whole number from -100 to 500.",
      "1.yaml:4:5: “Hag” has no field called “armour”. Did you mean “armor”?",
      "1.yaml:5:43: In “Hag”, “attacks › 1” has no field called “text”. The fields here are name and damage.",
      expect.stringMatching(/^1.yaml:6:14: .* cannot be “forrest”. Did you mean “forest”\? It can be .* or /),
      "1.yaml:7:13: Nothing among the gear is called “Dager”. Did you mean “Dagger”?",
      "1.yaml:8:13: “HAG” is among the creatures already. Rename one, or take it out.",
      "1.yaml:8:28: In “HAG”, “skill” is given twice. Keep one of the two.",
      "1.yaml:9:1: There is no kind of entry called “spels”. Did you mean “spells”?",
    ]);
  });

  test.each([
    ["roa", "gear:\n  - name: Axe\n\tprice: 3", /^1.yaml:3:1: .*Indent with spaces/],
    ["roa", "game:\u00A0roa\ngear: []", /^1.yaml:1:1: .*no-break space/],
    ["roa", "game:\u00A0roa\n# Ours\ngear: []", /^1.yaml:1:6: .*no-break space/],
    ["roa", "```yaml\ngear: 3\n```\n", /^1.yaml:2:7: “gear” must be a list/],
    ["roa", "game:\ngear: 3", /^1.yaml:2:7: “gear” must be a list/],
    ["roa", "gear: [", /^1.yaml:1:8: This is not YAML/],
    ["roa", "gear: []\n---\ngear: []", /^1.yaml:3:1: A second document/],
    ["roa", "gear: &a [*a]", /No anchor called “a”/],
    ["roa", "gear: [{ name: A, text: sharp, heavy }]", /“heavy”. If it is part of the text before it/],
    ["roa", "gear: [Axe]", /An entry under gear must be a set of named fields/],
    ["roa", "gear: [{ name: A, hidden: maybe }]", /“hidden” must be true or false/],
    ["roa", "gear: [{ name: A, weapon: { skill: Dagger, damage: 1D } }]", /“weapon › damage” is no roll/],
    ["roa", "effects: [{ name: A, level: 1, branches: [healing], does: { kind: hael } }]", /mean “heal”/],
    ["roa", "designs: [{ name: A, parts: [{ effect: Soothin }] }]", /mean “Soothing”/],
    ["roa", "designs: [{ name: A, parts: [{ effect: Soothing }], duration: 9 }]", /:1:11: .*no duration to change/],
    ["roa", "game: points\nraces: []", /This pack is for .*Points/],
    ["roa", Buffer.from("gear: [{ name: Épée }]", "latin1"), /not UTF-8/],
    ["points", "races: [{ name: Imp, kit: [Slingg] }]", /mean “Sling”/],
    ["points", "races: [{ name: Imp, caps: { strenght: 3 } }]", /mean “strength”/],
    ["freeform", "lands: [{ name: Fen, flows: [{ school: Watter, rates: [1] }] }]", /mean “Water”/],
  ])("%s: %s", (game, text, fault) => {
    expect(faults(game, text)).toStrictEqual([expect.stringMatching(fault)]);
  });

  test("files refer to each other, and may not give a name twice", () => {
    expect(faults("points", "races: [{ name: Imp, kit: [Fork] }]", "items: [{ name: Fork }]")).toStrictEqual([]);
    expect(faults("points", "items: [{ name: fork }]", "items: [{ name: Fork }]")).toStrictEqual([
      "2.yaml:1:17: “Fork” is among the items already, in 1.yaml. Rename one, or take it out.",
    ]);
  });
});

describe("reading", () => {
  const accented = marsh.replaceAll("Bog iron knife", "Épée");

  test.each([
    ["a byte-order mark and Windows line ends", `\uFEFF${accented.replaceAll("\n", "\r\n")}`],
    ["a code fence", `\`\`\`yaml\n${accented}\`\`\`\n`],
    ["full-width letters in a choice or a field", accented.replace("roa", "ｒｏａ").replace("armor", "ａｒｍｏｒ")],
    ["loose accents", accented.normalize("NFD")],
    ["capitals in kinds and fields", accented.replace(/\b[a-z]+:/g, (key) => key.toUpperCase())],
    ["other case in names", accented.replace("{ Épée", "{ e\u0301PÉE").replace("Dagger", "dagger")],
    ["yes, and a number in quotes", accented.replace("true", "Yes").replace("55", '"55"')],
  ])("%s change nothing", (_, text) => {
    expect(read("roa", text)).toStrictEqual({ entries: read("roa", accented).entries, faults: [] });
    expect(read("roa", text).entries[1].entry.gear).toStrictEqual({ Épée: 1 });
  });

  test("choices take any case, text stays as typed, and a merge fills in the rest", () => {
    const pack = "schools:\n  - &a { name: 007, rarity: Very-Rare, text: 1.50 }\n  - { <<: *a, name: FIRE }";
    expect(read("anaams", pack).entries.map(({ entry }) => entry)).toMatchObject([
      { name: "007", rarity: "very rare", text: "1.50" },
      { name: "Fire", rarity: "very rare", text: "1.50" },
    ]);
  });

  test("a design is forged from the pack's own effect, in place of the game's", () => {
    const design = "designs: [{ name: Balm, hidden: true, parts: [{ effect: soothing }] }]";
    const effect = "effects: [{ name: Soothing, level: 7, branches: [healing] }]";
    expect(read("roa", design).entries).toMatchObject([{ kind: "spells", hidden: true, entry: { level: 1 } }]);
    expect(read("roa", design, effect).entries[1].entry.level).toBe(7);
  });

  test("shipped content is refused at its first fault", () => {
    expect(() => contentFrom(games[0], filesOf("gear: [{ name: A, colour: red }]"))).toThrow(/^1.yaml:1:19: /);
  });

  test("the game is the one named, or the one that fits, or else is asked for", () => {
    const gameOf = (text) => readForAnyGame(filesOf(text).map(parsed), catalog.grounds).game;
    const texts = ["game: Freeform\ngear: []", "foes: []\nschools: []", "lands: []"];
    expect(texts.map(gameOf)).toStrictEqual(["freeform", "points", "anaams"]);
    expect(gameOf("skills: [{ name: Whittling, attribute: dexterity }]")).toBe("points");
    expect(() => gameOf("skills: [{ name: A, attribute: wisdom, social: true }]")).toThrow(/roa or points.*--game/);
  });

  test("loading keeps hidden what was hidden", () => {
    const own = [{ kind: "gear", name: "bog iron knife", shared: false }];
    const { entries } = read("roa", marsh, "gear: [{ name: Dagger }, { name: Peat }]");
    const changes = changesOf(entries, groundCalled(catalog.grounds, "roa"), own);
    expect(changes.map(({ does, shared }) => [does, shared])).toStrictEqual([
      ["replace", false],
      ["add", false],
      ["cover", true],
      ["add", true],
    ]);
  });

  test.each([...games, ...magics])("each reference of $name leads to a field", (module) => {
    const within = (schema) => (schema.items ? within(inner(schema.items)) : formsOf(schema));
    const step = (forms, key) => forms.flatMap(({ properties }) => (properties?.[key] ? within(properties[key]) : []));
    const top = { properties: Object.fromEntries(kindsOf(module).map(({ key, schema }) => [key, schema])) };
    const paths = (module.packs.references ?? []).flatMap(({ from, to }) => [...from, ...to]);
    expect(paths.filter((path) => path.split(".").reduce(step, [top]).length === 0)).toStrictEqual([]);
  });
});

describe("what YAML would misread", () => {
  const thing = (lines) => `gear:\n  - price: 1\n    ${lines.replaceAll("\n", "\n    ")}\n`;

  test("a number sign in a name is a fault at its line, with both fixes", () => {
    expect(faults("roa", thing("name: Key #3"))).toStrictEqual([
      "1.yaml:3:11: In “Key”, “name” would lose “#3”, since # begins a comment. Put the text in quotes. " +
        "If it is a comment, put two spaces before the # on the same line.",
    ]);
  });

  test.each([
    ["name: Key # 3", /lose “# 3”/],
    ["name: Key #B", /lose “#B”/],
    ["name: A\ntext: Opens door #12 on the left", /lose “#12 on the left”/],
    ["name: A\ntext: #1 in the guild", /lose “#1 in the guild”/],
    ["name: A\ntext: It is marked #cursed in chalk.", /lose “#cursed in chalk.”/],
    ["name: A\ntext: Opens door\n  #3 only", /lose “#3 only”/],
    ["name: &Sons ledger", /lose “&Sons”/],
    ["name: A\ntext: &c.", /lose “&c.”/],
    ["name: ! Danger", /lose its “!”/],
    ["name: !Danger sign", /in quotes/],
    ["name: & Sons", /in quotes/],
    ["name: *Star*", /in quotes/],
    ["name: [Sealed]", /must be text. Put it in quotes/],
    ["name: A\ntext: Warning: sharp", /colon in quotes/],
    ["name: A\nweapon: { skill: Dagger, damage: 1D4, metal }", /“weapon › metal” has no colon/],
    ["name: A\nweapon: { skill: Dagger #3, damage: 1D4 }", /#.* quotes/],
    ["name: A\narmor: { rating: 1.000 }", /“1.000” could be 1000 or 1/],
    ["name: A\narmor: { rating: 1:30 }", /must be a whole number/],
  ])("%j is a fault", (lines, fault) => {
    expect(faults("roa", thing(lines))).toStrictEqual([expect.stringMatching(fault)]);
  });

  test.each([
    "No",
    "on",
    "1e3",
    "0x10",
    "010",
    "1:30",
    "1.50",
    "null",
    "~",
    ".inf",
    "2024-01-02",
    "Key#3",
    "Salt & pepper",
  ])("the name %s is kept as typed", (name) =>
    expect(read("roa", thing(`name: ${name}`))).toMatchObject({ entries: [{ entry: { name } }], faults: [] }),
  );

  test.each([
    "name: Key # 3 of these are in the mill",
    "name: Key  #3",
    "name: Key #todo",
    "name: Key #I like this one",
    'name: "Key" #3',
    "name: Key\n#3 more to come",
    "name: Key\ntext:  #1 thing to write",
    "name: &usual Key",
    "name: &K Key\ntext: *K",
    "name: !!str Key",
    "name: Key\nweapon:\n  skill: Dagger #1 choice\n  damage: 1D4 #2 in the book\n  hands: 1 #2 at first",
  ])("comments and anchors still work in %j", (lines) => {
    expect(read("roa", thing(lines))).toMatchObject({ entries: [{ entry: { name: "Key" } }], faults: [] });
  });

  test("a name that is known with its number sign is not taken for the one without", () => {
    const pack = 'items: [{ name: Key }, { name: "Key #3" }]\nraces:\n  - name: Imp\n    kit:\n      - Key #3';
    expect(faults("points", pack)).toStrictEqual([expect.stringMatching(/^1.yaml:5:9: .*lose “#3”/)]);
  });

  test.each(["1,500", "1 500", "+1500", "１５００", "1.5e3", "01500", "1,500 copper"])(
    "a price of %s is read",
    (price) => {
      expect(read("roa", `gear:\n  - name: A\n    price: ${price}`).entries[0].entry.price).toBe(1500);
    },
  );
});

describe("a saved pack loads back the same", () => {
  const text = fc.oneof(
    fc.string({ unit: "grapheme" }),
    fc.string({ unit: fc.constantFrom(..."\n\r\t :#-'\"\\*&a1\uFEFF\u0085\u2028"), maxLength: 90, size: "max" }),
    fc.constantFrom("null", "~", "true", "007", "---", "<<"),
  );

  test.each(games)("for $name, with Anaams", { timeout: 30_000 }, ({ id }) => {
    const ground = groundCalled(catalog.grounds, id);
    const all = Object.entries(ground.library).flatMap(([kind, list]) => list.map((entry) => ({ kind, entry })));
    function comesBack(entries) {
      const pack = read(id, packText(ground.modules, entries));
      expect(pack.faults).toStrictEqual([]);
      const changes = changesOf(pack.entries, ground, []);
      expect(changes.map(({ kind, entry, shared }) => ({ kind, entry, hidden: !shared }))).toEqual(entries);
    }
    comesBack(all.map((each, index) => ({ ...each, hidden: index % 3 === 0 })));
    fc.assert(
      fc.property(fc.constantFrom(...all), text, fc.boolean(), ({ kind, entry }, words, hidden) =>
        comesBack([{ kind, entry: { ...entry, ["text" in entry ? "text" : "notes"]: words.normalize() }, hidden }]),
      ),
    );
  });
});

describe("no text crashes or hangs the reader", () => {
  const laughs = Array.from({ length: 9 }, (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(9)}]`).join("\n");

  test.each([
    ["an alias bomb", `a0: &a0 lol\n${laughs}`, /aliases repeat at most 100,000/],
    ["a long text repeated", `a: &a ${"x".repeat(1e6)}\nb: [${"*a,".repeat(9)}]`, /aliases repeat at most/],
    ["brackets", "[".repeat(1e6), /at most 32 levels/],
    ["dashes", "- ".repeat(1e6), /at most 32 levels/],
    ["too many bytes", "#".repeat(5e6 + 1), /at most 5 MB/],
    ["too many entries", `gear: [${"a,".repeat(5001)}]`, /at most 5,000 entries/],
    ["too many faults", `gear: [${"a,".repeat(600)}]`, /stops after 500 faults/],
    [
      "too many dice",
      `gear: [${"{ weapon: { damage: 10000d6, skill: Dagger } },".repeat(200)}]`,
      /at most 1,000,000 dice/,
    ],
    ["a heap of accents", `gear: a${"\u0301\u0323".repeat(5e5)}`, /fewer than 100 accents/],
  ])("%s meets a limit", (_, text, limit) => {
    expect(faults("roa", text).join("\n")).toMatch(limit);
  });

  const marks = fc.constantFrom(
    ..."[]{}:,-?&*!|>#'\"%@\t\n ",
    "\n  ",
    ": ",
    "- ",
    "<<: ",
    "&a ",
    "*a",
    "---\n",
    "!!set ",
  );
  const words = fc.constantFrom("__proto__", "constructor", "name", "kind", "game", "hidden", ".nan", "1e999", "~");
  const noise = fc
    .array(fc.oneof(marks, words, fc.string({ unit: "binary", maxLength: 3 })))
    .map((all) => all.join(""));
  const samples = ["roa/magic-healing", "roa/characters", "points/classes", "anaams/lands"].map((name) =>
    readFileSync(`games/${name.replace("/", "/content/")}.yaml`, "utf8"),
  );
  const spoilt = fc
    .tuple(fc.constantFrom(marsh, ...samples), fc.nat(5000), fc.nat(30), noise)
    .map(([text, at, cut, put]) => text.slice(0, at % text.length) + put + text.slice((at % text.length) + cut));
  const shapes = fc
    .tuple(fc.constantFrom("gear", "designs", "spells", "foes"), fc.constantFrom("name", "parts", "effects"), fc.json())
    .map(([kind, key, json]) => `${kind}: [${json}, { ${key}: ${json} }]`);

  test("noise, spoilt packs and odd shapes give faults that lie within the file", { timeout: 60_000 }, () => {
    fc.assert(
      fc.property(fc.oneof(noise, spoilt, shapes), fc.constantFrom("roa", "points"), (text, game) => {
        const lines = text.split(/\r\n?|\n/);
        for (const { line, column, message, fix } of read(game, text).faults) {
          expect(column).toBeLessThanOrEqual(lines[line - 1].length + 1);
          expect([message, fix]).toStrictEqual([expect.stringMatching(/^.+\.$/s), expect.stringMatching(/^.+[.?]$/s)]);
        }
      }),
      { numRuns: 600 },
    );
  });
});
