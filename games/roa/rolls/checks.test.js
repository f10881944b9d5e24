import { expect, test } from "vitest";
import { bandit, hero, knight, Scene, sceneWith } from "../testing.js";

const roll = (table, fields, ...faces) =>
  table.tell({ type: "roa.roll", character: table.id("Knight"), ...fields }, faces).last();

test.each([
  [[50], "Success"],
  [[51], "Failure"],
  [[44], "Great feat"],
  [[55, 54], "Fumble"],
  [[55, 44], "Fumble"],
  [[100, 66], "Great fumble"],
])("a skill of 70 at a very hard task, rolling %j, is a %s", (faces, outcome) => {
  expect(roll(sceneWith(knight()), { skill: "broad sword", adjustment: -20 }, ...faces).badge.text).toBe(outcome);
});

test("an untrained skill rolls on its governing ability", () => {
  const { needed } = roll(sceneWith(knight({ constitution: 14 })), { skill: "Swimming" }, 90).rolls[0];
  expect(needed.total).toBe(14);
});

test("an ability is checked on 1D20, or by the quick-start rules on 3D6", () => {
  const table = sceneWith(knight({ strength: 13 }));
  expect(roll(table, { ability: "strength", adjustment: -3 }, 11).badge.text).toBe("Failure");
  expect(
    roll(table.setting("roa.rules", "quick-start"), { ability: "strength", adjustment: -3 }, 3, 3, 4).badge.text,
  ).toBe("Success");
});

test("a contest takes any number, equal scores share it, and skill over 100 adds to the score", () => {
  const runners = [125, 70, 70].map((rating, index) => hero("ABC"[index], { skills: { Running: rating } }));
  const table = sceneWith(...runners);
  const rolls = ["A", "B", "C"].map((name) => ({ character: table.id(name), skill: "Running" }));
  expect(table.tell({ type: "roa.ask-roll", rolls, contest: true }, [40, 60, 71]).last().title).toBe(
    "A and B share the contest",
  );
});

test("the party has social skills only by a setting, and foes always may", () => {
  const table = sceneWith(knight(), bandit());
  expect(() => roll(table, { skill: "Lying" })).toThrow(/Lying is a social skill/);
  expect(() => table.tell(hero("Rogue", { skills: { Bribing: 60 } }))).toThrow(/Bribing is a social skill/);
  expect(roll(table, { character: table.id("Bandit"), skill: "Lying" }, 5).badge.text).toBe("Success");
  expect(roll(table.setting("roa.social-skills"), { skill: "Lying" }, 5).badge.text).toBe("Success");
});

test("a secret adjustment decides the verdict and shows in no player's chance", () => {
  const table = sceneWith().join("Ada").send("Ada", knight());
  table.tell({
    type: "roa.ask-roll",
    rolls: [{ character: table.id("Knight"), skill: "Shield", secretAdjustment: -30 }],
  });
  const [prompt] = table.prompts("Ada");
  expect(prompt.questions[0].needed.total).toBe(50);
  table.send("Ada", { type: "answer", prompt: prompt.id }, [40]);
  expect(table.last("Ada").rolls).toMatchObject([{ total: 40, verdict: "failure", needed: { total: 50 } }]);
  expect(table.last().rolls[0].needed.total).toBe(20);
});

test("typed faces need the setting, must be possible, and are marked on the card", () => {
  const table = sceneWith().join("Ada").send("Ada", knight());
  table.tell({ type: "roa.ask-roll", rolls: [{ character: table.id("Knight"), skill: "Shield" }] });
  const typed = (...faces) => table.attempt("Ada", { type: "answer", prompt: table.prompts()[0].id, faces });
  expect(typed(40).code).toBe("no-physical-dice");
  table.setting("physical-dice");
  expect([typed(101).message, typed(40, 2).message]).toStrictEqual([
    "101 is not on a d100, which shows 1 to 100.",
    "2 faces were given, but the roll uses only 1.",
  ]);
  typed(40);
  expect(table.last().rolls).toMatchObject([{ total: 40, typed: true }]);
});

test("each of the six ready-made characters joins with the ratings that the pack gives", () => {
  const table = new Scene();
  const { characters, gear } = table.rules.content;
  expect(characters).toHaveLength(6);
  for (const { name, skills } of characters) {
    const { sheet, belongings } = table.tell({ type: "roa.pick-character", name }).view().characters[
      table.id(name)
    ].details;
    expect(Object.fromEntries(sheet.skills.map((skill) => [skill.name, skill.rating]))).toStrictEqual(skills);
    expect(belongings.some(({ ready, traits }) => ready && traits.weapon)).toBe(true);
    expect(sheet.spells.flatMap(({ whyNot }) => whyNot ?? [])).toStrictEqual([]);
  }
  const known = table.rules.content.skills.map(({ name }) => name);
  expect(gear.flatMap(({ weapon }) => weapon?.skill ?? []).filter((skill) => !known.includes(skill))).toStrictEqual([]);
});
