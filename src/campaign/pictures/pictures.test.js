import { describe, expect, test } from "vitest";
import { Table } from "../../kit/testing/table.js";

const portrait = "data:image/jpeg;base64,/9j/4AAQ";

const tableWithTam = () => new Table().join("Ada").send("Ada", { type: "roa.pick-character", name: "Tam Quill" });

const forKind = (kind, name, picture = { icon: "ogre" }) => ({ type: "choose-kind-picture", kind, name, ...picture });

const goblins = (band) => ({ type: "roa.bring-from-bestiary", creature: "Goblin", ...band });

describe("a kind's picture", () => {
  test("reaches a player only once they see one of the kind, and outlasts a rewind", () => {
    const table = tableWithTam();
    const rewind = table.checkpoint();
    table.tell(goblins({ count: 2, hidden: 2 }));
    const before = table.seenBy("Ada");
    table.tell(forKind("creature", "goblins"));
    table.tell({ type: "choose-picture", character: table.id("Goblin B"), icon: "imp" });
    expect(table.seenBy("Ada")).toBe(before);

    table.tell({ type: "set-hidden", character: table.id("Goblin A"), hidden: false });
    expect(table.view("Ada").pictures).toStrictEqual({ "creature/goblin": { icon: "ogre" } });

    rewind();
    expect(table.view("Ada").pictures).toStrictEqual({});
    expect(table.view().pictures["creature/goblin"]).toStrictEqual({ icon: "ogre" });
  });

  test("is not given away by one of the kind who goes by another name", () => {
    const table = tableWithTam().tell(forKind("creature", "Vampire"));
    table.tell({ type: "roa.bring-from-bestiary", creature: "Vampire", name: "The Count" });
    expect(table.view("Ada").pictures).toStrictEqual({});
  });

  test("is known for what the library shows or the party holds, and not for what a foe carries", () => {
    const table = tableWithTam().tell(goblins());
    table.tell({ type: "add-belonging", holder: table.id("Goblin"), name: "Jade idol" });
    table.tell(forKind("item", "Jade idol")).tell(forKind("spell", "Sleep")).tell(forKind("spell", "Keening"));
    expect(Object.keys(table.view("Ada").pictures)).toStrictEqual(["spell/sleep"]);
    table.tell({ type: "add-belonging", holder: "stash", name: "Jade idols" });
    expect(Object.keys(table.view("Ada").pictures)).toStrictEqual(["item/jade idol", "spell/sleep"]);
  });

  test("is the Storyteller's to choose, one way at a time, and to take back", () => {
    const table = tableWithTam();
    expect(table.attempt("Ada", forKind("item", "Rope")).code).toBe("forbidden");
    expect(table.attempt("Storyteller", forKind("item", "Rope", { icon: "ogre", portrait })).code).toBe("invalid");
    table.tell(forKind("item", "Rope", { portrait }));
    expect(table.view("Ada").pictures).toStrictEqual({ "item/rope": { upload: expect.any(String) } });
    expect(table.tell(forKind("item", "Rope", {})).view("Ada").pictures).toStrictEqual({});
  });
});

test("a player chooses their own hero's picture, in place of a portrait, and nobody else's", () => {
  const table = tableWithTam().join("Ben");
  const character = table.id("Tam Quill");
  table.send("Ada", { type: "set-portrait", character, portrait });
  expect(table.attempt("Ben", { type: "choose-picture", character, icon: "imp" }).code).toBe("forbidden");
  table.send("Ada", { type: "choose-picture", character, icon: "imp" });
  expect(table.view("Ben").pictures).toStrictEqual({ [`character/${character}`]: { icon: "imp" } });
  expect(table.view("Ben").portraits).toStrictEqual({});
});

test("heroes have different colours, which stay as others come, go and come back", () => {
  const table = new Table({ game: "freeform" });
  const add = (name) => table.tell({ type: "freeform.create-character", name, hitPoints: 5 });
  const colours = () =>
    Object.fromEntries(Object.values(table.view().characters).map(({ name, colour }) => [name, colour]));
  for (const name of ["Ash", "Birch", "Cedar"]) add(name);
  const rewind = table.checkpoint();
  table.tell({ type: "remove-character", character: table.id("Ash") });
  add("Dock");
  expect(colours()).toStrictEqual({ Birch: 1, Cedar: 2, Dock: 3 });
  rewind();
  expect(colours()).toStrictEqual({ Ash: 0, Birch: 1, Cedar: 2, Dock: 3 });
  table.tell({ type: "remove-character", character: table.id("Birch") });
  for (let more = 0; more < 9; more++) add(`Elm ${more}`);
  expect(new Set(Object.values(colours())).size).toBe(12);
});

describe("a handout", () => {
  function shown() {
    const table = tableWithTam().tell({ type: "write-note", title: "A letter", text: "Come at dusk." });
    const [note] = Object.keys(table.state.table.notebook);
    return { table, note, show: () => table.tell({ type: "show-handout", note }).view("Ada").campaign.handout };
  }

  test("is shared as it is shown, opens anew each time, and is not put away by a rewind", () => {
    const { table, note, show } = shown();
    const rewind = table.checkpoint();
    expect(table.attempt("Ada", { type: "show-handout", note }).code).toBe("forbidden");
    const first = show();
    expect(first).toMatchObject({ id: note, title: "A letter", text: "Come at dusk." });
    expect(table.last("Ada").title).toBe("A handout is in the notes: A letter");
    expect(show().showing).not.toBe(first.showing);
    expect(rewind().view("Ada").campaign.handout.id).toBe(note);
  });

  test.for([
    ["put away", () => ({ type: "show-handout" })],
    ["made secret again", (note) => ({ type: "write-note", note, title: "A letter", text: "A trap." })],
    ["deleted", (note) => ({ type: "remove-note", note })],
    ["left at the evening's end", () => ({ type: "end-evening", recap: "" })],
  ])("leaves every screen when it is %s", ([, commandFor]) => {
    const { table, note, show } = shown();
    show();
    expect(table.tell(commandFor(note)).view("Ada").campaign.handout).toBeUndefined();
  });
});
