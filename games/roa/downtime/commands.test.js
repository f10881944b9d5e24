import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { hero, knight, Scene, sceneWith, wizard } from "../testing.js";
import { seededDice } from "../../../src/dice/index.ts";
import { DAY, HOUR, YEAR } from "../../../src/kit/time.ts";

const arms = ["Broad sword", "Shield"];
const earned = (table, name = "Pupil") => table.sheet(name).skills.reduce((sum, { experience }) => sum + experience, 0);

describe("the book's people earn their printed experience in a week", () => {
  test.each([
    ["guard", 4, { kind: "spar", skills: arms, days: 1 }],
    ["knight who trains a third of the day", 8, { kind: "spar", skills: arms, minutes: 160 }],
    ["knight who trains half the day", 12, { kind: "spar", skills: arms, minutes: 240 }],
    ["champion", 24, { kind: "spar", skills: arms }],
    ["village smith", 3, { kind: "work", skills: ["Blacksmithing"], minutes: 240 }],
    ["master", 6, { kind: "work", skills: ["Blacksmithing"] }],
    ["artist", 12, { kind: "work", skills: ["Blacksmithing"], award: 2 }],
  ])("a %s earns %i", (_, points, activity) => {
    expect(
      earned(
        sceneWith(hero("Pupil"))
          .routine("Pupil", activity)
          .pass(7 * DAY, "routine"),
      ),
    ).toBe(points);
  });
});

test("a teacher adds less as the pupil catches up, and Intelligence scales it all", () => {
  const study = (intelligence, days) => {
    const table = sceneWith(hero("Pupil"), hero("Master", { skills: { Cooking: 55 } }));
    table.tell({ type: "roa.set-number", character: table.id("Pupil"), number: "intelligence", value: intelligence });
    table.routine("Pupil", { kind: "study", skills: ["Cooking"], teacher: { character: table.id("Master") }, days: 7 });
    return earned(table.pass(days * DAY, "routine"));
  };
  // From 10% the lead is 45 and then 41, worth 4 a day, and then 37, worth 3.
  expect([study(10, 2), study(10, 3), study(15, 1)]).toStrictEqual([8, 11, 6]);
});

test("a skill's first training starts from what a similar one gives", () => {
  const table = sceneWith(knight()).routine("Knight", { kind: "practise", skills: ["Short sword", "Mace", "Cooking"] });
  expect(["Short sword", "Mace", "Cooking"].map((skill) => table.skill("Knight", skill).rating)).toStrictEqual([
    50, 30, 10,
  ]);
});

describe("ability training", () => {
  const training = (ability, more) =>
    sceneWith(hero("Pupil", more)).routine("Pupil", { kind: "train", ability, days: 7 });

  test("takes ten days for each point of the new value", () => {
    const table = training("strength");
    expect(table.pass(109 * DAY, "routine").sheet("Pupil").abilities.strength).toBe(10);
    expect(table.pass(DAY, "routine").last().rows).toStrictEqual([{ label: "Pupil", text: "raises Strength to 11." }]);
  });

  test("gives its hours back at the ceiling", () => {
    const table = training("strength", { strength: 14 });
    expect(table.sheet("Pupil").routine.week).toBe(7 * 150);
    const { routine } = table.pass(150 * DAY, "routine").sheet("Pupil");
    expect(routine).toMatchObject({ week: 0, activities: [{ minutes: 0 }] });
  });

  test("stops at 15, and brings its side gains within the same ceiling", () => {
    const table = training("strength", { dexterity: 15 }).routine("Pupil", {
      kind: "train",
      ability: "constitution",
      days: 7,
    });
    expect(table.pass(5 * YEAR, "routine").sheet("Pupil").abilities).toStrictEqual({
      strength: 15,
      dexterity: 15,
      constitution: 15,
      appearance: 11,
      power: 10,
    });
  });

  test("goes further with a genetic advantage", () => {
    const table = sceneWith(hero("Pupil", { strength: 15 }));
    const train = {
      type: "roa.add-activity",
      character: table.id("Pupil"),
      activity: { kind: "train", ability: "strength", days: 7 },
    };
    expect(table.attempt("Storyteller", train).message).toBe("Training cannot take Pupil’s Strength past 15.");
    table
      .tell({ type: "roa.set-number", character: table.id("Pupil"), number: "strength-advantage", value: 2 })
      .tell(train);
    expect(table.pass(140 * DAY, "routine").sheet("Pupil").abilities.strength).toBe(16);
  });
});

test("the routine waits for someone who is bedridden", () => {
  const table = sceneWith(hero("Pupil")).routine("Pupil", { kind: "work", skills: ["Cooking"], days: 7, wage: 10 });
  table
    .tell({ type: "set-condition", character: table.id("Pupil"), name: "Bedridden", seconds: 7 * DAY })
    .pass(10 * DAY, "routine");
  expect([earned(table), table.character("Pupil").purse]).toStrictEqual([3, 30]);
});

test("someone hurt stays in bed, and then takes up their work", () => {
  const table = sceneWith(hero("Pupil"))
    .harm("Pupil", 2)
    .routine("Pupil", { kind: "work", skills: ["Cooking"], days: 7, wage: "1 silver" });
  expect(table.pass(10 * DAY, "routine").last().rows[0].text).toBe(
    "heals 2, earns 2 experience in Cooking (10% → 12%) and gains 2 silver.",
  );
});

test.each([
  [{ kind: "work", skills: [], wage: "5 gold" }, "Only the Storyteller can find you more than 1 silver a day."],
  [
    { kind: "study", skills: arms, teacher: { rating: 200 } },
    "Only the Storyteller can find you a stranger to learn from.",
  ],
  [{ kind: "practise", skills: ["Lying"] }, /social skill/],
  [{ kind: "practise", skills: arms }, "That is 1 day and 2 hours more than Knight’s week has room for."],
])("a player is refused %j", (activity, message) => {
  const table = sceneWith().join("Ada").send("Ada", knight());
  if (activity.skills === arms && !activity.teacher) table.routine("Knight", activity);
  expect(table.attempt("Ada", { type: "roa.add-activity", character: table.id("Knight"), activity }).message).toMatch(
    message,
  );
});

test("passing 90 days at once gives the same state as passing one day 90 times", () => {
  const share = { minutes: fc.integer({ min: 1, max: 120 }), days: fc.integer({ min: 1, max: 7 }) };
  const skills = fc.subarray([...arms, "Sorcery", "Cooking"], { minLength: 1 });
  const activity = fc.oneof(
    fc.record({ kind: fc.constant("rest"), ...share }),
    fc.record({ kind: fc.constant("work"), ...share, skills, award: fc.nat(5), wage: fc.nat(50) }),
    fc.record({ kind: fc.constant("spar"), ...share, skills }),
    fc.record({ kind: fc.constant("study"), ...share, skills: fc.constant(["Cooking"]) }),
    fc.record({ kind: fc.constant("train"), ability: fc.constantFrom("strength", "constitution"), days: share.days }),
  );
  const person = fc.record({
    routine: fc.array(activity, { maxLength: 4 }),
    damage: fc.nat(12),
    keep: fc.nat(9),
    inBed: fc.boolean(),
  });

  function lived(seed, people, spent, steps) {
    const table = new Scene({ dice: { open: seededDice(`open ${seed}`), secret: seededDice(`secret ${seed}`) } });
    table
      .tell(knight({ skills: { Cooking: 40 }, constitution: 8 }))
      .tell(wizard({ skills: { Cooking: 15, Sorcery: 60, Enchantment: 60 }, strength: 6 }));
    table
      .tell({ type: "gain-money", holder: "stash", sum: "5 gold" })
      .tell({ type: "roa.cast", character: table.id("Wizard"), spell: "Jolt" });
    for (const [index, { routine, damage, keep, inBed }] of people.entries()) {
      const [name, other] = index === 0 ? ["Knight", "Wizard"] : ["Wizard", "Knight"];
      const character = table.id(name);
      const whom = { spar: "partner", study: "teacher" };
      for (const each of routine) {
        const activity = { ...each, ...(whom[each.kind] && { [whom[each.kind]]: { character: table.id(other) } }) };
        table.attempt("Storyteller", { type: "roa.add-activity", character, activity });
      }
      table.harm(name, damage).attempt("Storyteller", { type: "roa.tend", target: character });
      table.tell({ type: "set-keep", character, keep }).tell({ type: "roa.rest-when-hurt", character, on: inBed });
      table.tell({ type: "set-condition", character, name: "Feverish", seconds: 50 * HOUR * (1 + keep) });
    }
    for (const step of steps) {
      const end = table.state.play.time + step;
      while (table.state.play.time < end) table.pass(end - table.state.play.time, spent);
    }
    return table.state.play;
  }

  fc.assert(
    fc.property(
      fc.nat(),
      fc.tuple(person, person),
      fc.constantFrom("routine", "routine", "resting", "adventuring"),
      (seed, people, spent) => {
        expect(lived(seed, people, spent, Array(90).fill(DAY))).toStrictEqual(lived(seed, people, spent, [90 * DAY]));
      },
    ),
    { numRuns: 40 },
  );
});
