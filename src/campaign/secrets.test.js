import { describe, expect, test } from "vitest";
import { bandit, hero, Scene } from "../../games/roa/testing.js";
import { serve } from "../../test/support/server.js";
import { fileOf } from "./characters/file.ts";
import { viewerAt } from "./seats/seating.ts";

function party() {
  const table = new Scene();
  for (const [seat, name] of Object.entries({ Ada: "Maud Ferrer", Ben: "Osric", Cy: "Tam" }))
    table.join(seat).send(seat, hero(name));
  return table;
}

const readersOf = (table, words) =>
  ["Storyteller", "Ada", "Ben", "Cy"].filter((seat) => table.seenBy(seat).includes(words));

describe("a foe's notes", () => {
  const hire = (table) => ({ type: "hire", character: table.id("Bandit"), master: table.id("Tam"), keep: 0 });
  const side = (table, to) => ({ type: "set-side", character: table.id("Bandit"), side: to });

  test.each([
    ["hired", hire],
    ["moved into the party", (table) => side(table, "party")],
  ])("stay the Storyteller's when it is %s, and are back when it leaves", (_, joining) => {
    const table = party().tell(bandit({ notes: "A spy for the duke" }));
    table.tell(joining(table));
    const file = fileOf(table.rules, table.state, viewerAt(table.state, table.seat("Cy")), table.character("Tam"));
    expect([readersOf(table, "A spy"), JSON.stringify(file).includes("A spy")]).toStrictEqual([["Storyteller"], false]);
    expect(table.tell(side(table, "foe")).character("Bandit").notes).toBe("A spy for the duke");
  });

  test("can still be rewritten in secret", () => {
    const table = party().tell(bandit());
    table.tell(hire(table)).tell({ type: "set-secret-notes", character: table.id("Bandit"), notes: "Turncoat" });
    expect(readersOf(table, "Turncoat")).toStrictEqual(["Storyteller"]);
  });
});

describe("a rewind shows no player what was written out of their sight, and the Storyteller still has it", () => {
  const writings = {
    "a hidden foe's name": (table, character) =>
      table
        .tell({ type: "set-hidden", character, hidden: true })
        .tell({ type: "describe-character", character, name: "The assassin" }),
    "the calling of a follower who has left": (table, character) =>
      table
        .tell({ type: "set-side", character, side: "foe" })
        .tell({ type: "describe-character", character, calling: "The assassin" }),
    "the words for a place that the party has left": (table, _, scene) =>
      table.tell({ type: "open-scene", name: "Yard" }).tell({ type: "describe-scene", scene, text: "The assassin" }),
  };

  test.each(Object.keys(writings))("%s", (what) => {
    const table = party().tell(bandit());
    const [character, scene] = [table.id("Bandit"), table.state.play.scene];
    if (what.includes("follower")) table.tell({ type: "hire", character, master: table.id("Tam"), keep: 0 });
    const rewind = table.checkpoint();
    writings[what](table, character, scene);
    const told = table.journal().length;
    expect(readersOf(rewind(), "The assassin")).toStrictEqual(["Storyteller"]);
    expect(JSON.stringify(table.journal().slice(told))).toContain("The assassin");
  });
});

describe("a slash command", () => {
  test.each([
    ["/w Storyteller I pocket it", ["Storyteller", "Ada"]],
    ["/W gm I pocket it", ["Storyteller", "Ada"]],
    ["  /whisper Ben I pocket it", ["Storyteller", "Ada", "Ben"]],
    ['/w "Osric" I pocket it', ["Storyteller", "Ada", "Ben"]],
    ["/w [Ben, Tam] I pocket it", ["Storyteller", "Ada", "Ben", "Cy"]],
    ["/gm I pocket it", ["Storyteller", "Ada"]],
    ["/me says I pocket it", ["Storyteller", "Ada", "Ben", "Cy"]],
  ])("%s reaches %j", (text, readers) =>
    expect(readersOf(party().send("Ada", { type: "post", text }), "I pocket it")).toStrictEqual(readers),
  );

  test.each([
    ["/gmroll 1d20", ["Storyteller", "Ada"]],
    ["/blindroll 1d20", ["Storyteller"]],
  ])("%s is seen by %j", (text, readers) =>
    expect(readersOf(party().send("Ada", { type: "post", text }, [17]), '"total":17')).toStrictEqual(readers),
  );

  test.each([
    ["/wisper Ben hello", "There is no command “/wisper”."],
    ["/ц Ben hello", "There is no command “/ц”."],
    ["/ｗ Ben hello", "There is no command “/ｗ”."],
    ["/w Nobody hello", "Nobody at the table is called “Nobody”"],
    ["I nod.\n/w Ben hello", "works only at the very start"],
  ])("%j is refused", (text, why) => expect(party().attempt("Ada", { type: "post", text }).message).toContain(why));

  test("is not a slash in ordinary words", () => {
    const text = "/sighs/ and/or leaves";
    expect(party().send("Ada", { type: "post", text }).last("Ben").text).toBe(text);
  });
});

test("double brackets link to a note that the writer can read, under any title that it has had", () => {
  const table = party();
  const write = (more) => table.tell({ type: "write-note", kind: "place", text: "", shared: true, ...more });
  const post = (text) => table.attempt("Ada", { type: "post", text })?.message;
  write({ title: "Old Mill" });
  write({ note: Object.keys(table.state.table.notebook)[0], revision: 1, title: "Burnt Mill" });
  write({ title: "The Plot", shared: false });
  expect([post("To the [[Old Mill]]"), post("[[burnt mill]]")]).toStrictEqual([undefined, undefined]);
  expect(post("[[The Plot]]")).toBe(post("[[The Plan]]").replace("Plan", "Plot"));
});

test("dice in double brackets stay dice, whatever a note is called", () => {
  const table = party();
  for (const title of ["1d20+5", "D6 Tavern"])
    table.tell({ type: "write-note", kind: "place", title, text: "", shared: true });
  table.send("Ada", { type: "post", text: "[[1d20+5]] at the [[D6 Tavern]]" }, [7]);
  expect(table.last().rolls.map(({ total }) => total)).toStrictEqual([12]);
});

describe("a split party", () => {
  function split() {
    const table = party();
    return table.tell({ type: "open-scene", name: "Cellar", characters: [table.id("Tam")] });
  }

  test("reads only its own scenes", () => {
    const table = split().send("Cy", { type: "post", text: "I find gold" });
    table.send("Cy", { type: "roa.roll", character: table.id("Tam"), skill: "Climbing" }, [67]);
    table.send("Ada", { type: "post", text: "We wait" });
    expect(["I find gold", '"total":67', "We wait"].map((words) => readersOf(table, words))).toStrictEqual([
      ["Storyteller", "Cy"],
      ["Storyteller", "Cy"],
      ["Storyteller", "Ada", "Ben"],
    ]);
  });

  test("hears what is sent everywhere, and whispers", () => {
    const table = split().tell({ type: "post", text: "A bell tolls", everywhere: true });
    table.send("Cy", { type: "post", text: "/w Ada Come down" });
    expect([readersOf(table, "A bell tolls").length, readersOf(table, "Come down")]).toStrictEqual([
      4,
      ["Storyteller", "Ada", "Cy"],
    ]);
  });

  test("reads a scene's past once it is shared, but not its whispers", async () => {
    const storyteller = await (await serve()).found();
    const [ada, cy] = [await storyteller.join("Ada"), await storyteller.join("Cy")];
    await ada.send(hero("Maud"));
    await cy.send(hero("Tam"));
    await storyteller.send({ type: "open-scene", name: "Cellar", characters: [(await cy.character("Tam")).id] });
    const [{ thread: scene }] = await cy.send({ type: "post", text: "I find gold" });
    await cy.send({ type: "post", text: "/gm I keep the gold" });
    const found = async () => (await ada.journal("search=gold")).map(({ text }) => text);
    expect(await found()).toStrictEqual([]);
    await storyteller.send({ type: "describe-scene", scene, shared: true });
    expect(await found()).toStrictEqual(["I find gold"]);
  });
});

test("a removed player cannot sit down again by the invitation", async () => {
  const server = await serve();
  const storyteller = await server.found();
  await storyteller.send({ type: "remove-seat", seat: await (await storyteller.join("Ada")).id() });
  const again = await server.call("/join", undefined, { invite: storyteller.invite, name: "Ada" });
  expect([again.status, again.token]).toStrictEqual([404, undefined]);
});
