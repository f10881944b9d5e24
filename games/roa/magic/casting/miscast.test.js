import { describe, expect, test } from "vitest";
import { bandit, hero, sceneWith, wizard } from "../../testing.js";
import { DAY, HOUR } from "../../../../src/kit/time.ts";
import { curseNames } from "../../rules/curses.ts";

// Cinder is cast at 42, with 4 chances in 100 of a discovery.
const NO_DISCOVERY = 50;
const cinder = (...faces) =>
  sceneWith(wizard(), bandit({ health: 30 })).cast("Wizard", "Cinder", { target: "Bandit" }, 90, ...faces);

test("a near miss can be stopped, or let go", () => {
  const answer = (choice, ...faces) => {
    const table = sceneWith(bandit()).join("Ada").send("Ada", wizard());
    table.send(
      "Ada",
      { type: "roa.cast", character: table.id("Wizard"), spell: "Cinder", target: table.id("Bandit") },
      [52],
    );
    return table.send("Ada", { type: "answer", prompt: table.prompts()[0].id, choice }, faces).last("Ada").notes[0];
  };
  expect([answer("abort"), answer("go-on", 2)]).toStrictEqual([
    "Wizard stops it in time.",
    "Something has gone wrong.",
  ]);
});

test("under the quick-start rules a failure does nothing", () => {
  const table = sceneWith(wizard()).setting("roa.rules", "quick-start").cast("Wizard", "Jolt", {}, 90);
  expect(table.last().notes).toStrictEqual(["1 mana spent, 9 left."]);
});

test.each([
  ["no power", [2], 30, 10],
  ["no effect", [3, 2], 30, 10],
  ["half power", [4, 1, 5, NO_DISCOVERY], 25, 10],
  ["double power", [5, 1, 1, 2, 3, 4, NO_DISCOVERY], 20, 10],
  ["a weird effect", [1, 6, NO_DISCOVERY], 30, 10],
  ["the wrong target, where mana stops 8 of 12", [6, 1, 6, 6, NO_DISCOVERY], 30, 6],
])("%s", (_, faces, Bandit, Wizard) => expect(cinder(...faces).health()).toStrictEqual({ Wizard, Bandit }));

test("the opposite of healing is harm", () => {
  const table = sceneWith(wizard({ skills: { Healing: 60 }, spells: ["Close Wounds"] }), hero("Squire"));
  expect(table.cast("Wizard", "Close Wounds", { target: "Squire" }, 90, 1, 5, 4, NO_DISCOVERY).health().Squire).toBe(6);
});

test("a doubled spell that is discovered is of twice the level", () => {
  expect(cinder(5, 1, 1, 1, 1, 1, 4).sheet("Wizard").spells.at(-1)).toMatchObject({
    name: "Cinder (double)",
    level: 4,
    effects: [{ damage: "4D6" }],
  });
});

test("the caster learns neither what went wrong nor of the curse, and cannot end what was miscast", () => {
  const told = (...faces) => {
    const table = sceneWith()
      .join("Ada")
      .send("Ada", wizard({ spells: ["Marsh Light"], skills: { Illusion: 60 } }));
    table.cast("Wizard", "Marsh Light", {}, 90, ...faces);
    return JSON.stringify([table.last("Ada"), table.view("Ada")]).replace(/id-\d+/g, "");
  };
  const [cursed, weird] = [told(1, 1, 10, NO_DISCOVERY), told(3, 6, 1, NO_DISCOVERY)];
  expect([cursed, weird]).toStrictEqual([told(2), told(2)]);
});

test("a miscast Undeath kills its caster", () => {
  const table = sceneWith(wizard({ skills: { Necromancy: 130 }, spells: ["Undeath"] })).cast(
    "Wizard",
    "Undeath",
    {},
    90,
  );
  expect(table.status("Wizard")).toBe("dead");
});

test("a priest is never cursed", () => {
  const table = sceneWith(wizard({ skills: { Theurgy: 60 }, spells: ["Saint's Lamp"] })).cast(
    "Wizard",
    "Saint's Lamp",
    {},
    90,
    1,
    1,
  );
  expect(table.sheet("Wizard").magic.curses).toStrictEqual([]);
});

describe("curses", () => {
  const cursed = (curse, ...faces) => {
    const table = sceneWith({ ...wizard(), age: 30 });
    return table.tell({ type: "roa.change-curse", character: table.id("Wizard"), curse, change: "lay" }, faces);
  };

  test("are drawn evenly from thirteen", () => {
    expect([curseNames.length, cinder(1, 1, 13, NO_DISCOVERY).sheet("Wizard").magic.curses[0].name]).toStrictEqual([
      13,
      "Heat",
    ]);
  });

  test.each([
    ["ugliness", [4], { appearance: 6 }],
    ["weakness", [2, 3], { constitution: 7 }],
    ["clumsiness", [6], { dexterity: 4 }],
  ])("%s saps an ability", (curse, faces, abilities) =>
    expect(cursed(curse, ...faces).sheet("Wizard").abilities).toMatchObject(abilities),
  );

  test("aging takes ten years", () => {
    const years = (table) => Math.round((table.state.play.time - table.character("Wizard").born) / DAY / 365.25);
    expect(years(cursed("aging"))).toBe(40);
  });

  test("a hindrance is secret until it is revealed, and doubles if it comes again", () => {
    const table = cursed("crippled", 2).join("Ada");
    const change = (to) =>
      table.tell({ type: "roa.change-curse", character: table.id("Wizard"), curse: "crippled", change: to });
    const sorcery = () => table.sheet("Wizard", "Ada").skills[0].chance.total;
    expect([
      sorcery(),
      change("reveal") && sorcery(),
      change("lay") && sorcery(),
      change("lift") && sorcery(),
    ]).toStrictEqual([62, 52, 42, 62]);
  });

  test("all sleep where the mana is dead, and lifting one gives its points back", () => {
    const table = sceneWith(wizard());
    const change = (curse, to, faces) =>
      table.tell({ type: "roa.change-curse", character: table.id("Wizard"), curse, change: to }, faces);
    const state = () => [table.sheet("Wizard").abilities.dexterity, table.skill("Wizard", "Sorcery").chance.total];
    const place = (mana) => table.tell({ type: "roa.set-place", mana }) && state();
    change("clumsiness", "lay", [4]);
    change("crippled", "lay", [1]);
    change("nocturnal", "lay");
    expect([state(), place("dead"), change("clumsiness", "lay", [2]) && state(), place("usual")]).toStrictEqual([
      [6, 32],
      [10, 62],
      [10, 62],
      [4, 32],
    ]);
    expect(change("clumsiness", "lift") && state()).toStrictEqual([10, 32]);
  });

  test("daylight dazzles the nocturnal, and the full moon turns the werewolf", () => {
    const night = cursed("nocturnal");
    expect([night.conditions("Wizard"), night.pass(13 * HOUR).conditions("Wizard")]).toStrictEqual([["Dazzled"], []]);
    const wolf = cursed("lycanthropy").pass(15 * DAY + 13 * HOUR);
    expect([wolf.conditions("Wizard"), wolf.pass(DAY).conditions("Wizard")]).toStrictEqual([["In wolf shape"], []]);
  });
});
