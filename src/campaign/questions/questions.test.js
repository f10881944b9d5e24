import { describe, expect, test } from "vitest";
import { MagicTable } from "../../../games/anaams/testing.js";
import { PointsTable } from "../../../games/points/testing.js";
import { hero, Scene } from "../../../games/roa/testing.js";
import { AdventureTable, loaded, WELL } from "../../../test/support/adventure.js";

const seats = ["Storyteller", "Ada", "Ben"];
const turns = (table) =>
  seats.flatMap((seat) => table.view(seat).campaign.waiting.yours.map((what) => `${seat}: ${what}`));
const narrate = (table) => table.tell({ type: "post", text: "The door creaks." });
const byPost = (table) => table.tell({ type: "choose-setting", key: "pace", value: "by-post" });
const answer = (table, seat) => table.send(seat, { type: "post", text: "I listen.", character: table.id(seat) });

describe("by post", () => {
  function begun() {
    const table = byPost(new Scene());
    for (const name of ["Ada", "Ben"]) table.join(name).send(name, hero(name));
    return narrate(table);
  }

  test.each([10, 40])("nothing waits on the player of someone felled by %i damage", (damage) => {
    const table = begun().harm("Ben", damage);
    expect(turns(table)).toStrictEqual(["Ada: A post in The beginning"]);
    expect(turns(answer(table, "Ada"))).toStrictEqual(["Storyteller: The next post in The beginning"]);
  });

  test("players see that it is the Storyteller's turn", () => {
    const table = answer(begun(), "Ada");
    const seen = () => table.view("Ada").campaign.waiting.storyteller;
    expect([seen(), answer(table, "Ben") && seen()]).toStrictEqual([undefined, true]);
  });

  test("a new scene calls the Storyteller, or the players if its words are read out", () => {
    const table = begun().tell({ type: "open-scene", name: "Cellar" });
    expect(turns(table)).toStrictEqual(["Storyteller: The next post in Cellar"]);
    expect(turns(table.tell({ type: "open-scene", name: "The beginning" }))).toStrictEqual([
      "Storyteller: The next post in The beginning",
    ]);
    table.tell({ type: "prepare-scene", name: "Loft", text: "Dust." }).tell({ type: "open-scene", name: "Loft" });
    expect(turns(table)).toStrictEqual(["Ada: A post in Loft", "Ben: A post in Loft"]);
  });

  test("nobody is called to where the dead were left, unless all are dead", () => {
    const table = begun().harm("Ben", 40);
    table.tell({ type: "open-scene", name: "Cellar", characters: [table.id("Ada")] });
    expect(turns(table)).toStrictEqual(["Storyteller: The next post in Cellar"]);
    expect(turns(table.harm("Ada", 40))).toContain("Storyteller: The next post in Cellar");
  });

  test("a vote answers the Storyteller's post", () => {
    const table = byPost(new AdventureTable(WELL, { dice: loaded(), players: ["Ada", "Ben"] }));
    table.choose("Maud Ferrer", "Ada").choose("Osric Vane", "Ben").choose("Begin", "Ada").choose("Begin", "Ben");
    narrate(table.tell({ type: "seat-computer", seated: false }));
    expect(turns(table.choose("Leave", "Ada"))).toStrictEqual(["Ben: A post in Yard"]);
  });

  test("a deleted post calls nobody", () => {
    const table = begun();
    table.tell({ type: "delete-post", entry: table.last().id });
    expect(turns(table)).toStrictEqual(["Storyteller: The next post in The beginning"]);
  });
});

describe("in the Points game", () => {
  const party = () => new PointsTable().hero("Ada", { strength: 5 }).hero("Ben");

  test("a fighter can pass, also with no action points", () => {
    const table = party().foe("Goblin").tell({ type: "points.begin-fight" });
    table.tell({ type: "points.set-numbers", character: table.id("Ben"), actionPoints: 0 });
    for (const name of ["Ada", "Ben"]) table.send(name, { type: "points.pass", character: table.id(name) });
    expect(turns(table)).toStrictEqual(["Storyteller: The end of round 1"]);
  });

  test("a player is called when their action has been judged", () => {
    const table = answer(narrate(party()), "Ben");
    table.act("Ada", undefined, "Strength");
    expect(turns(table)).toMatchObject([expect.stringMatching(/^Storyteller: Ada/)]);
    table.tell({ type: "points.judge", waiting: table.game().queue[0].id, success: true });
    expect(turns(table)).toStrictEqual(["Ada: Your action has been settled"]);
    expect(turns(answer(table, "Ada"))).toStrictEqual(["Storyteller: The next post in The beginning"]);
  });
});

describe("in Anaams", () => {
  const mages = () => new MagicTable("freeform").mage("Ada", "journeyman", "Fire").mage("Ben", "journeyman", "Fire");

  test("a circle's leader is called once all have answered, and by default it breaks up", () => {
    const table = mages();
    table.own("Ada", { type: "anaams.open-circle", school: "Fire", nells: 1, wish: "Light" });
    table.own("Ben", { type: "anaams.join-circle", nells: 1 });
    expect(turns(table)).toStrictEqual(["Ada: The circle is ready to cast"]);
    expect(table.tell({ type: "end-round" }).last().title).toBe("The circle breaks up");
  });

  test("a duel's timer runs on a player's move, and not on the Storyteller's", () => {
    const table = mages();
    table.own("Ada", { type: "anaams.begin-duel", opponent: table.id("Ben"), timer: 30 });
    const deadline = () => table.view("Ben").campaign.waiting.deadline;
    expect(deadline()).toBeDefined();
    table.tell({ type: "change-seat", seat: table.seat("Ada").id, away: true });
    expect(deadline()).toBeUndefined();
  });

  test("the caster of a complex spell is called when it is ready", () => {
    const table = mages();
    const [character, ritual] = [table.id("Ada"), "Traveler's Hearth"];
    table.tell({ type: "anaams.add-school", character, school: "Air" });
    table.tell({ type: "anaams.set-pool", character, school: "Air", capacity: 5, manna: 5 });
    table.tell({ type: "anaams.teach-ritual", character, ritual });
    table.send("Ada", { type: "anaams.begin-ritual", character, ritual });
    expect([turns(table), turns(table.pass(86_400))]).toStrictEqual([[], [`Ada: ${ritual} is ready to cast`]]);
  });
});

describe("with the computer as Storyteller, a friend who leaves during a round", () => {
  function fighting() {
    const table = new AdventureTable(WELL, { dice: loaded(), players: ["Ada", "Ben"] });
    table.choose("Maud Ferrer", "Ada").choose("Osric Vane", "Ben");
    for (const label of ["Begin", "Dig round it", "Go down"])
      for (const seat of ["Ada", "Ben"]) if (table.labels(seat).includes(label)) table.choose(label, seat);
    return table.choose("Fight on", "Ada");
  }
  const waiting = (table) => table.view("Ada").campaign.waiting;

  test("is named, has a deadline, and can be hurried", () => {
    const table = fighting();
    expect(waiting(table)).toStrictEqual({
      yours: [],
      yetToAct: [table.seat("Ben").id],
      deadline: "2026-01-01T00:02:00.000Z",
    });
    expect(waiting(table.send("Ada", { type: "hurry" })).deadline).toBe("2026-01-01T00:00:20.000Z");
  });

  test("holds nobody up a second time, and is back with their next command", () => {
    const table = fighting();
    table.tell({ type: "end-round", deadline: waiting(table).deadline }).storytell();
    expect(waiting(table).yetToAct).toStrictEqual([table.seat("Ada").id]);
    expect([
      table.seat("Ben").away,
      table.send("Ben", { type: "post", text: "Sorry!" }).seat("Ben").away,
    ]).toStrictEqual([true, false]);
  });
});

test("in the Points game, whoever says to fight on attacks, whatever their standing order", () => {
  const yard = `
adventure: { name: The Yard, game: points, start: Yard, fallen: Lost }
heroes: [{ name: Brenna Holt }]
places: [{ name: Yard, arrive: { unless: Rats, meet: Rats }, deeds: [{ label: Go home, then: { end: Home } }] }]
encounters: [{ name: Rats, foes: { name: Giant Rat } }]
endings: [{ name: Home, won: true }, { name: Lost }]
`;
  const table = new AdventureTable(yard).choose("Brenna Holt");
  table.send("Ada", { type: "points.set-standing-order", character: table.id("Brenna Holt"), order: "hold" });
  if (table.labels().includes("Begin")) table.choose("Begin");
  expect(table.choose("Fight on").story()).toContainEqual(expect.stringMatching(/^Brenna Holt attacks Giant Rat/));
});
