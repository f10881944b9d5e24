import { describe, expect, test } from "vitest";
import { AdventureTable, loaded, WELL } from "../../../test/support/adventure.js";
import { hero, Scene } from "../../../games/roa/testing.js";
import { Table } from "../../kit/testing/table.js";

/** Ada's Maud stays where she is, and Ben's Tam goes down to the cellar. */
function split(table = new Scene(), make = hero) {
  table.join("Ada").send("Ada", make("Maud")).join("Ben").send("Ben", make("Tam"));
  return table.tell({ type: "open-scene", name: "Cellar", characters: [table.id("Tam")] });
}

const readersOf = (table, words) =>
  ["Ada", "Ben"].filter((seat) => JSON.stringify(table.journal(seat)).includes(words));

function ask(table, more) {
  const rolls = [
    { character: table.id("Maud"), skill: "Climbing" },
    { character: table.id("Tam"), skill: "Swimming" },
  ];
  return table.tell({ type: "roa.ask-roll", rolls, ...more });
}

function answer(table, seat, name, face) {
  const prompt = table.prompts(seat).find((each) => each.name === name).id;
  return table.send(seat, { type: "answer", prompt }, [face]);
}

test("rolls that are asked of two scenes at once are each told in their own", () => {
  const table = answer(answer(ask(split()), "Ada", "Maud", 61), "Ben", "Tam", 62);
  expect([readersOf(table, "Climbing"), readersOf(table, "Swimming")]).toStrictEqual([["Ada"], ["Ben"]]);
});

test("a contest between two scenes is told to both contestants", () => {
  const table = answer(answer(ask(split(), { contest: true }), "Ada", "Maud", 61), "Ben", "Tam", 62);
  expect(readersOf(table, "Swimming")).toStrictEqual(["Ada", "Ben"]);
});

test("an award to two scenes is told to all who earn it", () => {
  const make = (name) => ({ type: "points.create-character", name, spent: { constitution: 2500 } });
  const table = split(new Table({ game: "points" }), make);
  table.tell({ type: "points.award", characters: [table.id("Maud"), table.id("Tam")], experience: 100 });
  expect(readersOf(table, "Tam earns 100")).toStrictEqual(["Ada", "Ben"]);
});

test("those who stay behind are told what the days of a journey did for them, and not how it ended", () => {
  const table = split();
  table.tell({ type: "set-condition", character: table.id("Maud"), name: "Prone", seconds: 60 });
  table.tell({ type: "add-belonging", holder: table.id("Tam"), name: "Rations", quantity: 2 });
  table.tell({ type: "travel", to: "Harbour", days: 2 });
  expect([readersOf(table, "Maud is no longer prone"), readersOf(table, '"title":"Harbour"')]).toStrictEqual([
    ["Ada"],
    ["Ben"],
  ]);
});

test("a rewind shows the rolls that it throws away only to their scene", () => {
  const table = split().tell(hero("Pell"));
  const rewind = table.checkpoint();
  table.tell({ type: "give-character", character: table.id("Pell"), seat: table.seat("Ben").id });
  const rolls = ["Tam", "Pell"].map((name) => ({ character: table.id(name), skill: "Swimming" }));
  answer(table.tell({ type: "roa.ask-roll", rolls, contest: true }), "Ben", "Tam", 62);
  expect(readersOf(rewind(), "Tam: Swimming")).toStrictEqual(["Ben"]);
});

describe("an adventure whose party is split", () => {
  /** Osric goes up to the loft, and Maud stays in the yard. */
  function splitAtWell() {
    const table = new AdventureTable(WELL, { dice: loaded(), players: ["Ada", "Ben"] });
    table.choose("Maud Ferrer").choose("Osric Vane", "Ben").choose("Begin").choose("Begin", "Ben");
    table.tell({ type: "seat-computer", seated: false });
    return table.tell({ type: "open-scene", name: "Loft", characters: [table.id("Osric Vane")] });
  }

  test("goes on with those who are still at its place, and offers the others nothing", () => {
    const table = splitAtWell();
    expect([table.labels("Ada").includes("Heave it off"), table.labels("Ben")]).toStrictEqual([true, []]);
    table.tell({ type: "take-option", option: "go/Leave" }).tell({ type: "take-step", all: true });
    expect(["Maud Ferrer", "Osric Vane"].map((name) => table.character(name).scene)).toStrictEqual(
      ["Lane", "Loft"].map((name) => table.scene(name).id),
    );
  });

  test("does not stay with the fallen", () => {
    const table = splitAtWell();
    table.tell({ type: "roa.harm", character: table.id("Maud Ferrer"), damage: "50", armor: false });
    expect(table.labels("Ben")).toContain("Leave");
  });

  test("is read by everyone once the computer runs it, since it plays only one scene", () => {
    const table = splitAtWell().tell({ type: "seat-computer", seated: true }).storytell().choose("Leave");
    expect(readersOf(table, "An old woman.")).toStrictEqual(["Ada", "Ben"]);
  });
});

test("by post, narration to every scene asks every scene for a move", () => {
  const table = split().setting("pace", "by-post");
  const turns = () => ["Ada", "Ben"].map((seat) => table.view(seat).campaign.waiting.yours.length);
  table.tell({ type: "post", text: "It is dark down here." });
  expect(turns()).toStrictEqual([0, 1]);
  table.tell({ type: "post", text: "The house shakes.", everywhere: true });
  expect(turns()).toStrictEqual([1, 1]);
});

test("all who share the stash are told what goes into it and out of it", () => {
  const table = split().tell({ type: "gain-money", holder: "stash", sum: "1 gold" });
  table.send("Ben", { type: "move-money", from: "stash", to: table.id("Tam"), sum: "1 gold" });
  expect(["The stash gains", "Tam takes"].map((words) => readersOf(table, words))).toStrictEqual([
    ["Ada", "Ben"],
    ["Ada", "Ben"],
  ]);
});

test("a player's next hero joins the living, and not the body that they left behind", () => {
  const table = split().harm("Maud", 50).send("Ada", hero("Newt"));
  expect(table.character("Newt").scene).toBe(table.scene("Cellar").id);
});
