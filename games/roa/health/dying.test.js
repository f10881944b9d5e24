import { expect, test } from "vitest";
import { bandit, fightWith, hero, knight, sceneWith } from "../testing.js";
import { DAY, HOUR, MINUTE } from "../../../src/kit/time.ts";

const felled = () =>
  sceneWith(
    knight(),
    hero("Friar", { skills: { "Divine healing": 60 }, spells: ["Close Wounds"], gear: { "Spell components": 1 } }),
  ).harm("Knight", 11);
const tend = (table, ...faces) =>
  table.tell({ type: "roa.tend", character: table.id("Friar"), target: table.id("Knight") }, faces);

test("bleeding costs 1 a minute, and stops the clock each time", () => {
  const table = felled().pass(HOUR);
  expect([table.health().Knight, table.status("Knight")]).toStrictEqual([-2, "bleeding"]);
  expect(table.last()).toMatchObject({
    title: "Time passes: 1 minute",
    offers: [{ command: { seconds: 59 * MINUTE } }],
  });
  for (let minute = 0; minute < 8; minute++) table.pass(HOUR);
  expect([table.status("Knight"), table.last().notes[0]]).toStrictEqual(["dead", "Knight dies of their wounds."]);
});

test("someone who is tended and rolls under Constitution comes round with rest", () => {
  const table = tend(felled(), 9);
  expect(table.pass(7 * DAY, "resting").status("Knight")).toBe("unconscious");
  expect(table.pass(DAY, "resting").last().rows).toStrictEqual([{ label: "Knight", text: "heals 1 and comes round." }]);
});

test("a roll equal to Constitution is fatal, on a day that only the Storyteller knows", () => {
  const table = tend(felled().join("Ada"), 10, 3);
  expect(JSON.stringify([table.journal("Ada"), table.view("Ada").characters])).not.toMatch(/3 days|dies/);
  expect(table.pass(30 * DAY, "resting").last().title).toBe("The party rests for 3 days");
  expect(table.status("Knight")).toBe("dead");
});

test("magic mends a fatal wound", () => {
  const table = tend(felled(), 20, 1);
  table.tell(
    { type: "roa.cast", character: table.id("Friar"), spell: "Close Wounds", target: table.id("Knight") },
    [10, 1],
  );
  expect(table.pass(4 * DAY, "resting").health().Knight).toBe(1);
});

test("first aid is an order in a fight", () => {
  const table = felled().tell({ type: "roa.begin-fight" }).order("Friar", "tend", { target: "Knight" }).fightRound(2);
  expect(table.last().title).toBe("Friar tends Knight");
  expect(table.view().modules.roa.fight.orders[table.id("Friar")].kind).toBe("defend");
});

test("an unnamed foe is simply out, and someone with a name bleeds", () => {
  const table = sceneWith(knight(), bandit(), { type: "roa.bring-from-bestiary", creature: "Goblin", name: "Snick" });
  table.harm("Bandit", 10).harm("Snick", table.health().Snick).pass(HOUR);
  expect([table.status("Bandit"), table.status("Snick"), table.last().title]).toStrictEqual([
    "out",
    "dead",
    "Time passes: 1 hour",
  ]);
});

test("time cannot be passed in the middle of a fight", () => {
  expect(fightWith(knight(), bandit()).attempt("Storyteller", { type: "pass-time", seconds: HOUR }).code).toBe(
    "in-fight",
  );
});
