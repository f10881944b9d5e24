import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bandit, hero, knight, sceneWith } from "../../games/roa/testing.js";
import { inlineDice } from "./story/inline-dice.ts";

const party = () => sceneWith().join("Ada").join("Ben").send("Ada", knight()).send("Ben", hero("Squire"));

describe("posts", () => {
  test("dice roll where they stand, but not inside code", () => {
    const text = "I leap [[1d6+1 [feet]]], not `[[1d6]]`.\n/r 2d4";
    const { rolls } = party().send("Ada", { type: "post", text }, [5, 1, 2]).last("Ben");
    expect(rolls.map(({ start, end, total, label }) => [text.slice(start, end), total, label])).toStrictEqual([
      ["[[1d6+1 [feet]]]", 6, "feet"],
      ["/r 2d4", 3, undefined],
    ]);
  });

  test("the dice found in any text lie in order and never overlap", () => {
    const piece = fc.constantFrom("[[", "]]", "[", "]", "`", "```", "\n", "/r ", "2d6", " ");
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 40, size: "max" }), (pieces) => {
        const edges = inlineDice(pieces.join(""), () => false).flatMap(({ start, end }) => [start, end]);
        expect(edges).toStrictEqual(edges.toSorted((a, b) => a - b));
      }),
    );
  });

  test.each([
    [{ text: "Then [[2x]]?" }, /^“\[\[2x\]\]” cannot be rolled\./],
    [{ text: " \n" }, "A post cannot be empty."],
    [{ text: "x".repeat(50_001) }, "“Text” takes at most 50,000 characters."],
    [{ text: "Psst", audiance: "storyteller" }, "The command has no field called “audiance”."],
    [{ text: "a\0b" }, /is not text/],
  ])("a bad post is refused with its cause (%#)", (fields, message) => {
    expect(() => party().send("Ada", { type: "post", ...fields })).toThrow(message);
  });

  test("a whisper reaches its author, its hearers and the Storyteller", () => {
    const table = party().join("Cleo");
    table.send("Ada", { type: "post", text: "Psst", audience: { seats: [table.seat("Ben").id] } });
    const heard = ["Storyteller", "Ada", "Ben", "Cleo"].map((seat) => table.last(seat).text === "Psst");
    expect(heard).toStrictEqual([true, true, true, false]);
  });

  test("an impartial roll gives each outcome its share of the die", () => {
    const outcomes = [
      { text: "Flees", weight: 30 },
      { text: "Fights", weight: 70 },
    ];
    const titles = [30, 31].map((face) => party().tell({ type: "roll-impartially", outcomes }, [face]).last().title);
    expect(titles).toStrictEqual(["The dice decide: Flees", "The dice decide: Fights"]);
  });
});

describe("seats", () => {
  const actAsKnight = (table, seat) =>
    table.attempt(seat, { type: "post", text: "Hail", character: table.id("Knight") })?.code;

  test("a player acts for another's character only while it is lent", () => {
    const table = party();
    const lend = (by, seat) => table.attempt(by, { type: "lend-character", character: table.id("Knight"), seat });
    expect([actAsKnight(table, "Ben"), actAsKnight(table, "Storyteller")]).toStrictEqual(["forbidden", undefined]);
    expect(lend("Ben", table.seat("Ben").id).code).toBe("forbidden");
    lend("Ada", table.seat("Ben").id);
    expect(actAsKnight(table, "Ben")).toBeUndefined();
    lend("Ada", null);
    expect(actAsKnight(table, "Ben")).toBe("forbidden");
  });

  test("a player cannot answer another's prompt", () => {
    const table = party();
    table.tell({ type: "roa.ask-roll", rolls: [{ character: table.id("Knight"), skill: "Shield" }] });
    expect(table.attempt("Ben", { type: "answer", prompt: table.prompts()[0].id }).code).toBe("forbidden");
  });

  test("a spectator only watches, and nobody raises their own role", () => {
    const table = party().join("Cleo", "spectator");
    expect(table.attempt("Cleo", { type: "post", text: "Hi" }).message).toBe("A spectator can only watch.");
    expect(table.attempt("Cleo", { type: "change-seat", role: "storyteller" }).code).toBe("forbidden");
    expect(table.attempt("Ada", { type: "change-seat", seat: table.seat("Ben").id, away: true }).code).toBe(
      "forbidden",
    );
    expect(table.attempt("Ada", bandit()).message).toBe("Only the Storyteller can do that.");
  });

  test("the last Storyteller cannot leave", () => {
    const table = party();
    const leave = { type: "remove-seat", seat: table.seat("Storyteller").id };
    expect(table.attempt("Storyteller", leave).code).toBe("last-storyteller");
    expect(table.join("Cleo", "storyteller").attempt("Cleo", leave)).toBeUndefined();
  });

  test("a name that is taken gets a number, and the hundred-and-first seat is refused", () => {
    const table = sceneWith();
    for (let seats = 1; seats < 100; seats++) table.join("Sam");
    expect(table.seat("Sam 99")).toBeDefined();
    expect(() => table.join("Sam")).toThrow("A campaign has at most 100 seats.");
  });

  test("a player has one living character, and no two share a name", () => {
    expect(party().attempt("Ada", hero("Page")).code).toBe("one-character");
    expect(party().join("Cleo").attempt("Cleo", hero("knight")).message).toBe("knight is already in the party.");
  });
});

test("foes are numbered as the party sees them", () => {
  const table = sceneWith(bandit({ count: 4, hidden: 2 }));
  table.tell({ type: "set-hidden", character: table.id("Bandit B"), hidden: false });
  expect(Object.keys(table.health())).toStrictEqual(["Bandit 1", "Bandit 2", "Bandit A", "Bandit 3"]);
});

test("foes stay in their scene, and are there when the party comes back", () => {
  const table = sceneWith(knight(), { type: "open-scene", name: "The pit" }, bandit(), {
    type: "open-scene",
    name: "The road",
  });
  expect(Object.keys(table.health())).toStrictEqual(["Knight"]);
  expect(Object.keys(table.tell({ type: "open-scene", name: "the pit" }).health())).toStrictEqual(["Knight", "Bandit"]);
});

test("two people change different fields of one sheet, and both stay", () => {
  const table = party();
  const character = table.id("Knight");
  table.send("Ada", { type: "describe-character", character, notes: "Owes money", notesWere: "" });
  table.tell({ type: "describe-character", character, calling: "Baron" });
  expect(table.character("Knight")).toMatchObject({ notes: "Owes money", calling: "Baron" });
  expect(
    table.attempt("Storyteller", { type: "describe-character", character, notes: "Rich", notesWere: "" }).code,
  ).toBe("conflict");
});

test("a note is not overwritten by someone who has not seen its last change", () => {
  const table = party().tell({ type: "write-note", title: "Plan", text: "One" });
  const rewrite = { type: "write-note", note: table.shelves().notes[0].id, revision: 1, title: "Plan", text: "Two" };
  expect(table.attempt("Ada", rewrite).code).toBe("not-found");
  expect(table.tell(rewrite).attempt("Storyteller", rewrite).code).toBe("conflict");
});

test("a player cannot enchant what they add", () => {
  const table = party();
  const sword = { type: "add-belonging", holder: table.id("Knight"), name: "Sword", traits: { powers: [] } };
  expect(table.attempt("Ada", sword).message).toBe("The belonging has no field called “powers”.");
});
