import { describe, expect, test } from "vitest";
import { PointsTable } from "../testing.js";
import { fileOf } from "../../../src/campaign/characters/file.ts";
import { DAY, HOUR } from "../../../src/kit/time.ts";

const made = (draft, settings) => {
  const table = new PointsTable(settings).join("Ada");
  return Object.assign(table, {
    refusal: table.attempt("Ada", { type: "points.create-character", name: "Ada", ...draft }),
  });
};
const ranksOf = (table) => Object.fromEntries(table.sheet("Ada").skills.map(({ name, rank }) => [name, rank]));

describe("creation", () => {
  const spent = { strength: 1050, constitution: 700, intelligence: 500, charisma: 250 };
  const skills = [
    { name: "Fast Run" },
    { name: "Resist Poison", specialism: "Drinks" },
    { name: "Reading", specialism: "Latin" },
  ];

  test("the book's sample comes out exactly", () => {
    const table = made({ spent, skills });
    expect(table.sheet("Ada")).toMatchObject({
      level: 1,
      experiencePool: 0,
      points: { strength: 10.5, dexterity: 0, constitution: 7, intelligence: 5, wisdom: 0, charisma: 2.5 },
      pools: { strength: 0.5, dexterity: 0, constitution: 2, intelligence: 0, wisdom: 0, charisma: 2.5 },
    });
    expect(ranksOf(table)).toStrictEqual({ "Fast Run": 1, "Resist Poison (Drinks)": 1, "Reading (Latin)": 1 });
    expect(table.health()).toStrictEqual({ Ada: 17 });
  });

  test.each([
    [
      { spent, skills: [...skills, { name: "Bar Bending" }] },
      "A rank of Bar Bending costs 5 points, and the Strength pool holds 0.5.",
    ],
    [
      { spent, skills: [{ name: "Negotiation" }] },
      "A rank of Negotiation costs 5 points, and the Charisma pool holds 2.5.",
    ],
    [{ spent: { ...spent, wisdom: 1 } }, "That is 1 experience too much."],
    [{ spent, skills: [{ name: "Bar Bending", rank: 2 }] }, "At level 1, Bar Bending can be bought up to +1."],
    [{ race: "Human" }, "Human: choose the attribute that it changes."],
    [{ race: "Hobbit", spent: { strength: 2500 } }, /^Hobbit Strength stops at \d+\.$/],
    [{ skills: [{ name: "Flying" }] }, "There is no skill or spell called “Flying”."],
  ])("refuses %j", (draft, message) => expect(made(draft).refusal.message).toMatch(message));

  test("a race changes points and not pools, and stops at 0", () => {
    expect(made({ race: "Giant", spent }).sheet("Ada")).toMatchObject({
      points: { strength: 11.5 },
      pools: { strength: 10.5 },
    });
    expect(made({ race: "Lizard", raceChoice: "wisdom", spent }).sheet("Ada").points.wisdom).toBe(0);
  });

  test("a class changes ranks", () => {
    expect(ranksOf(made({ class: "Thief", spent: { dexterity: 1000 }, skills: [{ name: "Stealth" }] })).Stealth).toBe(
      2,
    );
    expect(ranksOf(made({ class: "Merchant", classChoice: "Barter" })).Barter).toBe(1);
    expect(ranksOf(made({ class: "Alchemist", classChoice: "Fast Run", spent, skills }))["Fast Run"]).toBe(0);
  });

  test("every race and class gets its kit, every ready-made joins, and every foe and obstacle comes in", () => {
    const table = new PointsTable();
    const { races, classes, characters, foes, obstacles } = table.rules.content;
    const drafts = races.flatMap((race) =>
      classes.map((each) => ({
        name: race.name + each.name,
        race: race.name,
        class: each.name,
        raceChoice: "wisdom",
        classChoice: "Search",
      })),
    );
    for (const draft of [...drafts, ...characters]) table.tell({ type: "points.create-character", ...draft });
    for (const { name } of foes) table.foe(name);
    for (const { name } of obstacles) table.obstacle(name);
    const things = Object.values(table.state.play.characters).flatMap(({ belongings }) => belongings);
    expect(things.filter(({ fixed, price }) => !fixed && price === undefined)).toStrictEqual([]);
    expect(Object.keys(table.view().characters)).toHaveLength(64 + characters.length + foes.length);
  });

  test("a character file brings back the sheet, and each thing in its place", () => {
    const table = made(new PointsTable().rules.content.characters[1]);
    const { id, name, belongings } = Object.values(table.state.play.characters)[0];
    const packable = belongings.find(({ traits }) => traits.worn === "one-hand");
    table.send("Ada", { type: "points.place-item", character: id, item: packable.id, place: "left" });
    const file = JSON.parse(
      JSON.stringify(fileOf(table.rules, table.state, { storyteller: true }, table.character(name))),
    );
    const other = new PointsTable().tell({ type: "import-character", file });
    const read = (each) => ({
      ...each.sheet(name),
      stowage: each.character(name).belongings.map((item) => each.sheet(name).stowage[item.id]),
    });
    expect(read(other)).toEqual(read(table));
  });
});

describe("advancement", () => {
  function pupil(trainer = "Thief") {
    const table = made({ race: "Hobbit", class: "Thief", spent: { dexterity: 2500 } });
    table.tell({ type: "points.award", characters: [table.id("Ada")], experience: 1500 });
    return table.foe({ name: "Master", trains: trainer });
  }
  const train = (table, attribute, experience) => table.own("Ada", { type: "points.train", attribute, experience });
  const buy = (table, skill) => table.own("Ada", { type: "points.buy-rank", skill });

  test("the level rises by itself, and the pool with it", () => {
    expect(pupil().sheet("Ada")).toMatchObject({
      level: 2,
      experience: 4000,
      experiencePool: 1500,
      pool: 200,
      cap: 400,
    });
  });

  test("spending needs a trainer of the class", () => {
    const table = pupil("Wizard");
    expect([train(table, "wisdom", 100), buy(table, "Stealth")].map(({ message }) => message)).toStrictEqual(
      Array(2).fill("That needs a Thief trainer in the scene."),
    );
  });

  test("experience becomes points and pool, within the pool and the race's cap", () => {
    const table = pupil();
    expect([train(table, "wisdom", 1501).code, train(table, "strength", 1500).code]).toStrictEqual([
      "short-of-experience",
      "attribute-cap",
    ]);
    for (const experience of [10, 20, 1000]) train(table, "wisdom", experience);
    expect(table.sheet("Ada")).toMatchObject({
      experience: 4000,
      experiencePool: 470,
      points: { wisdom: 10.3 },
      pools: { wisdom: 10.3 },
    });
  });

  test("a new skill starts at +1, and can be raised the next day", () => {
    const table = pupil();
    buy(table, "Lockpicking");
    expect(buy(table, "Lockpicking").code).toBe("new-skill");
    buy(table.tell({ type: "pass-time", seconds: DAY }), "Lockpicking");
    expect(ranksOf(table).Lockpicking).toBe(2);
    expect(table.sheet("Ada").skills.at(-1).title).toBe(table.sheet("Ada").guild.titles[0].name);
  });

  test("a guild stops at its cap", () => {
    const table = pupil();
    const [{ name, rank }] = table.sheet("Ada").guild.caps;
    table.tell({ type: "points.set-rank", character: table.id("Ada"), skill: name, rank });
    expect(buy(table, name).code).toBe("rank-cap");
  });
});

describe("action points", () => {
  /** Ada lifts a boulder for 100, which is her whole pool. */
  function lift(table) {
    const name = `Boulder ${table.game().obstacles.length}`;
    return table.obstacle({ name, approaches: [{ trait: "Strength", rank: 1 }] }).act("Ada", name, "Strength");
  }
  function spentOut(ranks) {
    const table = new PointsTable().hero("Ada", { strength: 100 }).hero("Ben", { level: 3, ranks });
    lift(table);
    return table;
  }
  const boost = (table, points, skill) =>
    table.own("Ben", { type: "points.boost", target: table.id("Ada"), points, skill });
  const rest = (table, hours, spent = "resting") => table.tell({ type: "pass-time", seconds: hours * HOUR, spent });

  test("an ally refills the pool, but the day's cap counts refills", () => {
    const table = spentOut();
    expect(lift(table).code).toBe("short-of-action-points");
    boost(table, 100);
    expect(lift(table)).toBeUndefined();
    boost(table, 100);
    expect(lift(table).message).toBe("That takes 100 action points, and the day’s cap leaves 0.");
    expect(table.sheet("Ben").pool).toBe(100);
  });

  test.each([
    [10, 16],
    [4, 8],
  ])("with a blessing, %i points given come to %i", (given, regained) => {
    const table = spentOut({ Blessing: 2 });
    boost(table, given, "Blessing");
    expect(table.sheet("Ada").pool).toBe(regained);
  });

  test("six hours of rest reset pool and cap, in one piece or several, unless they are broken", () => {
    expect(rest(rest(spentOut(), 4), 2).sheet("Ada")).toMatchObject({ pool: 100, cap: 200 });
    expect(rest(rest(rest(spentOut(), 4), 1, "adventuring"), 2).sheet("Ada")).toMatchObject({ pool: 0, cap: 100 });
    expect(rest(spentOut(), 48, "routine").sheet("Ada").pool).toBe(100);
  });

  test("healing raises the fallen from 0, however hard they were hit", () => {
    const table = spentOut();
    table.tell({ type: "add-belonging", holder: table.id("Ben"), name: "Troll Salve" });
    table.tell({ type: "points.harm", character: table.id("Ada"), damage: 5000 });
    table.own("Ben", { type: "points.heal", target: table.id("Ada"), item: table.gear("Ben", "Troll Salve").id });
    expect([table.health().Ada, table.sheet("Ben").pool]).toStrictEqual([6, 294]);
  });
});
