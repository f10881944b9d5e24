import { expect, test } from "vitest";
import { hero, Scene } from "../../test/support/roa.js";
import { Table } from "../../test/support/table.js";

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
