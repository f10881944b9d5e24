import { describe, expect, test } from "vitest";
import { AdventureTable, loaded, WELL } from "../../test/support/adventure.js";
import { seededDice } from "../dice/index.ts";

function begun(options = {}, text = WELL) {
  const table = new AdventureTable(text, { dice: loaded(), ...options });
  const { players = ["Ada"] } = options;
  if (players.length === 1) table.choose("Lead the usual party");
  else players.forEach((seat, index) => table.choose(["Maud Ferrer", "Osric Vane", "Tam Quill"][index], seat));
  for (const seat of players) if (!table.place()) table.choose("Begin", seat);
  return table;
}

describe("what it offers", () => {
  test("is what the party's spells and gear make possible", () => {
    const alone = new AdventureTable(WELL, { dice: loaded() }).choose("Maud Ferrer").choose("Begin");
    expect(alone.labels()).not.toContain("Make a light");
    const table = begun();
    expect(table.labels()).toContain("Make a light");
    expect(table.labels()).not.toContain("Unlock it");
    table.choose("Search the place").roll();
    expect(table.story().slice(-2)).toStrictEqual(["A key!", "Into the party’s stash: Iron key and 2 gold"]);
    expect(table.labels()).toContain("Unlock it");
  });

  test("is the same, to the byte, whatever a place hides", () => {
    const bare = WELL.replace(/finds: .*/, "notes: Nothing here.").replace("has: Iron key", "if: lit");
    const [one, other] = [WELL, bare].map((text) => begun({}, text));
    expect([one.view("Ada"), one.journal("Ada")]).toStrictEqual([other.view("Ada"), other.journal("Ada")]);
  });

  test("gives each character one try, and the dice the last word", () => {
    const table = begun();
    const before = table.health()["Maud Ferrer"];
    table.choose("Heave it off").dice.load(20);
    table.roll();
    expect(table.health()["Maud Ferrer"]).toBe(before - 1);
    const { doers } = table.options().find(({ label }) => label === "Heave it off");
    expect(doers.map(({ name }) => name)).toStrictEqual(["Osric Vane"]);
    expect(table.attempt("Ada", { type: "choose-option", option: "go/Go down" }).message).toBe("In the way: The lid.");
    expect(table.choose("Heave it off").roll().choose("Go down").place()).toBe("Bottom");
  });

  test("is not earned by a roll of the player's own", () => {
    const table = begun().choose("Heave it off");
    table.send("Ada", { type: "roa.roll", character: table.id("Maud Ferrer"), ability: "strength" }).storytell();
    table.dice.load(20);
    expect(table.roll().view().adventure.booklet.marks).not.toContain("the lid");
  });
});

describe("a group", () => {
  const players = ["Ada", "Bo", "Cy"];

  test("moves on a majority, and lets anyone do a deed", () => {
    const table = begun({ players }).choose("Leave", "Ada");
    expect([table.place(), table.view("Bo").campaign.waiting.yours]).toStrictEqual(["Yard", ["A vote"]]);
    expect(table.choose("Make a light", "Bo").view().adventure.booklet.marks).toContain("lit");
    expect(table.choose("Leave", "Cy").place()).toBe("Lane");
  });

  test("goes by the votes so far when the deadline comes", () => {
    const table = begun({ players }).choose("Leave", "Ada");
    const { deadline } = table.view("Bo").campaign.waiting;
    expect(deadline).toBe("2026-01-01T00:02:00.000Z");
    expect(table.tell({ type: "end-round", deadline }).storytell().place()).toBe("Lane");
  });
});

describe("a fight", () => {
  const below = (seed) => {
    const dice = seededDice(seed);
    return begun({ dice: { open: dice, secret: dice } })
      .choose("Dig round it")
      .choose("Go down");
  };

  test("waits for the players each round, and ends when the foes' morale goes", () => {
    const table = below("a");
    expect(table.labels()).toStrictEqual(["Fight on", "Run for it"]);
    while (table.labels().includes("Fight on")) table.choose("Fight on");
    expect(table.story().at(-1)).toBe("They are gone.");
    expect(Object.keys(table.health())).toStrictEqual(["Maud Ferrer", "Osric Vane"]);
    expect(table.choose("Take the cup").view("Ada").adventure.play.ending).toStrictEqual({ name: "Home", won: true });
  });

  test("can be run from, and is there again on the way back", () => {
    const table = below("b");
    while (table.place() === "Bottom") table.choose("Run for it");
    expect(table.choose("Go down").labels()).toContain("Fight on");
  });
});

test("the clock brings its events", () => {
  const table = begun().choose("Rest for eight hours");
  expect(table.view().adventure.play.ending).toBeUndefined();
  expect(table.choose("Dig round it").view().adventure.play.ending).toStrictEqual({ name: "Lost", won: false });
});

test("a person takes the same steps one tap at a time, and can hand back", () => {
  const table = begun().tell({ type: "seat-computer", seated: false }).choose("Leave");
  expect([table.place(), table.view("Ada").adventure.booklet]).toStrictEqual(["Yard", undefined]);
  table.tell({ type: "take-option", option: "go/Leave" });
  const taps = [];
  for (let next; (next = table.view().adventure.booklet.next); table.tell({ type: "take-step" })) taps.push(next.label);
  expect(taps).toStrictEqual(["Pass 5 minutes", "Arrive at Lane", "Read aloud"]);
  table.tell({ type: "seat-computer", seated: true }).choose("Ask about the well");
  expect(table.last("Ada")).toMatchObject({ speaker: "Nan", text: "Stay out." });
});

test("a party that has been turned to stone has lost, and has not fled", () => {
  const table = begun({}, WELL.replace(", past: The lid", "")).choose("Go down");
  for (const { id, side } of Object.values(table.state.play.characters))
    if (side === "party") table.tell({ type: "set-condition", character: id, name: "Turned to stone" });
  expect(table.storytell().view().adventure.play.ending.name).toBe("Lost");
});

test("a fight is won when all who joined it are out, though one in the next room has not stirred", () => {
  const table = begun({}, WELL.replace(", past: The lid", "").replace("morale: 40, ", "")).choose("Go down");
  const foes = () => Object.values(table.state.play.characters).filter(({ side }) => side === "foe");
  const robbers = foes();
  table.tell({ type: "roa.bring-from-bestiary", creature: "Ogre" });
  const { id: ogre } = foes().find(({ name }) => name.startsWith("Ogre"));
  table.tell({ type: "move-token", character: ogre, to: { x: 7, y: 2 } });
  table.tell({ type: "set-hidden", character: ogre, hidden: false });
  table.tell({ type: "roa.order", characters: robbers.map(({ id }) => id), kind: "wait" });
  for (const { id } of robbers) table.tell({ type: "roa.set-number", character: id, number: "health", value: 0 });
  expect(table.storytell().story()).toContain("They are gone.");
});

test("whoever the rules hold back is greyed among those who may try", () => {
  const table = new AdventureTable(`
adventure: { name: The Gate, game: points, start: Road, party: 1 }
heroes: [{ name: Brenna Holt }]
places: [{ name: Road, deeds: [{ label: Force it, roll: Strength, difficulty: 1, then: { end: Through } }] }]
endings: [{ name: Through, won: true }]
`);
  table.choose("Lead the usual party").choose("Begin");
  const option = () => table.options().find(({ label }) => label === "Force it");
  expect(option().whyNot).toBeUndefined();
  table.tell({ type: "set-condition", character: option().doers[0].id, name: "Bedridden" });
  expect(option().whyNot).toBe("Brenna Holt is bedridden.");
});

test("a party that waits for an adventure's opening hour is told of the wait", () => {
  const table = new AdventureTable(WELL.replace("party: 2", "party: 2, hour: 7"), { dice: loaded() });
  const waits = () => table.journal("Ada").filter(({ icon }) => icon === "time").length;
  expect(waits()).toBe(0);
  table.choose("Lead the usual party").choose("Begin");
  const before = waits();
  table
    .tell({ type: "turn-to", ending: "Home" })
    .storytell()
    .tell({ type: "pass-time", seconds: 60 })
    .tell({ type: "begin-adventure" });
  expect(waits()).toBe(before + 2);
});
