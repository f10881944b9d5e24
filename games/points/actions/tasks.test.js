import { describe, expect, test } from "vitest";
import { PointsTable } from "../testing.js";

const DOOR = "Plain Wooden Door";
const rowsOf = ({ rows }) => Object.fromEntries(rows.map(({ label, text }) => [label, text]));

describe("the book's five obstacles", () => {
  test.each([
    [DOOR, { strength: 10.5 }, "Strength", "Iron Gloves", "Success", 88, 25],
    [
      "Ornate War Chest",
      { level: 2, ranks: { Lockpicking: 2 } },
      "Lockpicking",
      "Apprentice Locksmith Kit",
      "Failure",
      199,
      0,
    ],
    ["Dark Cellar", { level: 5, ranks: { Search: 3 } }, "Search", undefined, "Success", 485, 10],
    ["Dwarven Runes", { level: 10, wisdom: 10 }, "Wisdom", "Dwarven Rosetta Stone", "Success", 880, 75],
    ["Ship Cost", { level: 6, ranks: { Barter: 7 } }, "Barter", "Deceased Merchant's Scroll", "Failure", 599, 0],
  ])("%s", (obstacle, numbers, trait, item, verdict, pool, earned) => {
    const table = new PointsTable().hero("Ada", { ...numbers, gear: item ? [item] : [] }).obstacle(obstacle);
    expect(table.act("Ada", obstacle, trait, item)).toBeUndefined();
    expect(table.last("Ada").badge.text).toBe(verdict);
    expect(table.sheet("Ada")).toMatchObject({ pool, experiencePool: earned });
  });
});

test("only the Storyteller is told the difficulty", () => {
  const table = new PointsTable().hero("Ada", { strength: 4 }).obstacle(DOOR);
  table.act("Ada", DOOR, "strength");
  const own = { Action: "Level 1 × Strength 4 = 4", "Action points": "1 spent" };
  expect(rowsOf(table.last("Ada"))).toStrictEqual(own);
  expect(rowsOf(table.last())).toStrictEqual({ ...own, Difficulty: "Level 1 × Strength 5 = 5" });
});

test("meeting the difficulty succeeds, and its experience is earned once", () => {
  const table = new PointsTable().hero("Ada", { strength: 5 }).hero("Ben", { strength: 9 }).obstacle(DOOR);
  table.act("Ada", DOOR, "Strength");
  expect(table.act("Ben", DOOR, "Strength").code).toBe("overcome");
  expect([table.sheet("Ada").experiencePool, table.sheet("Ben").experiencePool]).toStrictEqual([25, 0]);
});

test("by a setting, experience is shared by those present", () => {
  const table = new PointsTable({ "points.experience": "shared" }).hero("Ada", { strength: 5 }).hero("Ben").hero("Cy");
  table.tell({ type: "open-scene", name: "The hall", characters: [table.id("Ada"), table.id("Ben")] }).obstacle(DOOR);
  table.act("Ada", DOOR, "Strength");
  expect(["Ada", "Ben", "Cy"].map((name) => table.sheet(name).experiencePool)).toStrictEqual([13, 12, 0]);
});

test("a failed approach cannot be repeated unchanged", () => {
  const table = new PointsTable().hero("Ada", { strength: 3, gear: ["Iron Gloves"] }).obstacle(DOOR);
  table.act("Ada", DOOR, "Strength");
  expect(table.act("Ada", DOOR, "Strength").code).toBe("tried");
  table.act("Ada", DOOR, "Strength", "Iron Gloves");
  expect(table.last().badge.text).toBe("Success");
});

test("a trap does its damage at each failure", () => {
  const table = new PointsTable().hero("Ada", { ranks: { Lockpicking: 1 } }).obstacle("Ornate War Chest");
  table.act("Ada", "Ornate War Chest", "Lockpicking");
  expect(table.health()).toStrictEqual({ Ada: 7 });
});

test("a puzzle shows its timer once it runs, and is lost at the last failure", () => {
  const table = new PointsTable().hero("Ada").hero("Ben").obstacle("Dwarven Runes");
  const seen = () => table.game("Ada").obstacles[0];
  expect(seen().triesLeft).toBeUndefined();
  table.act("Ada", "Dwarven Runes", "Wisdom");
  table.act("Ada", "Dwarven Runes", "Intelligence");
  expect(seen()).toMatchObject({ triesLeft: 1, status: "open" });
  table.act("Ben", "Dwarven Runes", "Wisdom");
  expect(table.act("Ben", "Dwarven Runes", "Intelligence").code).toBe("too-late");
});

test("what cannot be paid for is refused the same way, whatever the difficulty", () => {
  const refusalAt = (rank) => {
    const table = new PointsTable().hero("Ada", { strength: 101 });
    return table.obstacle({ name: "Gate", approaches: [{ trait: "Strength", rank }] }).act("Ada", "Gate", "Strength");
  };
  expect(refusalAt(1)).toStrictEqual(refusalAt(5000));
  expect(refusalAt(1).message).toBe("That takes 101 action points, and the pool holds 100.");
});

test("an approach by a skill takes any of its specialisms, unless it names one", () => {
  const table = new PointsTable().hero("Ada", { ranks: { "Reading (Latin)": 1 } });
  table.obstacle({ name: "Sign", approaches: [{ trait: "Reading", rank: 1 }] }).act("Ada", "Sign", "Reading (Latin)");
  table
    .obstacle({ name: "Poem", approaches: [{ trait: "Reading (Greek)", rank: 1 }] })
    .act("Ada", "Poem", "Reading (Latin)");
  expect(table.game().obstacles.map(({ status }) => status)).toStrictEqual(["overcome", "open"]);
  expect(table.game().queue).toHaveLength(1);
});

describe("the Storyteller's queue", () => {
  /** Ada tries to charm the door, and Ben's prepared shove comes after her. */
  function queued() {
    const table = new PointsTable().hero("Ada", { charisma: 6 }).hero("Ben", { strength: 7 }).obstacle(DOOR);
    table.act("Ada", DOOR, "Charisma");
    table.act("Ben", DOOR, "Strength");
    const [ada, ben] = table.game().queue.map(({ id }) => id);
    return { table, ada, ben };
  }

  test("a prepared approach waits behind an earlier action, and resolves when that fails", () => {
    const { table, ada, ben } = queued();
    expect(table.attempt("Storyteller", { type: "points.judge", waiting: ben, success: true }).code).toBe("behind");
    table.tell({ type: "points.judge", waiting: ada, difficulty: 7, text: "It is deaf." });
    expect(table.cards("Ada").slice(-2)).toMatchObject([
      { title: `Ada tries Charisma on ${DOOR}`, badge: { text: "Failure" }, notes: ["It is deaf."] },
      { title: `Ben tries Strength on ${DOOR}`, badge: { text: "Success" } },
    ]);
    expect(table.game().queue).toStrictEqual([]);
  });

  test("what waits behind a success lapses at no cost", () => {
    const { table, ada } = queued();
    table.tell({ type: "points.judge", waiting: ada, difficulty: 6, experience: 40 });
    expect(table.sheet("Ada")).toMatchObject({ pool: 94, experiencePool: 40 });
    expect(table.sheet("Ben")).toMatchObject({ pool: 100, experiencePool: 0 });
    expect(table.last("Ben").title).toMatch(/^Lapsed, at no cost: Ben/);
  });

  test("only its player can withdraw an action, and that lets the next through", () => {
    const { table, ada } = queued();
    expect(table.attempt("Ben", { type: "points.withdraw", waiting: ada }).code).toBe("forbidden");
    table.send("Ada", { type: "points.withdraw", waiting: ada });
    expect(table.obstacleCalled(DOOR).status).toBe("overcome");
  });

  test("actions lapse when the party moves on", () => {
    expect(queued().table.tell({ type: "open-scene", name: "The road" }).game().queue).toStrictEqual([]);
  });

  test("an item that is not made for the trait needs the Storyteller", () => {
    const table = new PointsTable().hero("Ada", { strength: 4, gear: ["Dagger"] }).obstacle(DOOR);
    table.act("Ada", DOOR, "Strength", "Dagger");
    expect(table.game().queue).toMatchObject([{ improvised: true, prepared: { success: true } }]);
    expect(JSON.stringify(table.game("Ada"))).not.toMatch(/prepared|approaches/);
  });

  test("waiting actions set their cost aside", () => {
    const table = new PointsTable().hero("Ada", { strength: 60, wisdom: 50 });
    table.act("Ada", undefined, "Strength");
    expect(table.act("Ada", undefined, "Wisdom").message).toMatch(/with 60 set aside/);
  });

  test("the action's words are a post, and stay out of the log", () => {
    const { table } = queued();
    const [{ post }] = table.game().queue;
    expect(table.journal().find(({ id }) => id === post)).toMatchObject({ speaker: "Ada", text: "I try it." });
    expect(JSON.stringify(table.events)).not.toContain("I try it.");
  });
});
