import { describe, expect, test } from "vitest";
import { MagicTable } from "../../../games/anaams/testing.js";
import { bandit, hero, Scene } from "../../../games/roa/testing.js";

function party() {
  const table = new Scene();
  for (const name of ["Ada", "Ben"]) table.join(name).send(name, hero(name, { gear: { Ring: 1 }, purse: "5 gold" }));
  return table.tell({ type: "set-map", width: 9, height: 9, rooms: [{ x: 0, y: 0, width: 9, height: 9 }] });
}

const deeds = {
  roll: (table) => ({ type: "roa.roll", character: table.id("Ada"), skill: "Climbing" }),
  give: (table) => ({
    type: "move-belonging",
    from: table.id("Ada"),
    to: table.id("Ben"),
    belonging: table.gear("Ada", "Ring").id,
  }),
  pay: (table) => ({ type: "move-money", from: table.id("Ada"), to: "stash", sum: "1 gold" }),
  walk: (table) => ({ type: "move-token", character: table.id("Ada"), to: { x: 2, y: 2 } }),
};

const placed = (table) => table.tell({ type: "move-token", character: table.id("Ada"), to: { x: 1, y: 1 } });

describe.each([
  ["dead", 40],
  ["unconscious", 10],
])("someone who is %s", (state, damage) =>
  test.each(Object.keys(deeds))("cannot %s", (deed) => {
    const table = placed(party()).harm("Ada", damage);
    expect(table.attempt("Ada", deeds[deed](table)).message).toBe(`Ada is ${state}.`);
  }),
);

test("a friend can take from the fallen, and not from the hale", () => {
  const table = party();
  expect(table.attempt("Ben", deeds.give(table)).code).toBe("forbidden");
  expect(table.harm("Ada", 10).send("Ben", deeds.give(table)).last("Ada").title).toBe("Ben takes Ring from Ada");
});

test("someone Bound cannot walk, but can use an item by thought", () => {
  const table = placed(party()).condition("Ada", "Bound");
  const ring = { character: table.id("Ada"), belonging: table.gear("Ada", "Ring").id };
  table.tell({
    type: "roa.add-power",
    ...ring,
    name: "Float",
    known: true,
    power: { kind: "on-command", spell: "Levitate" },
  });
  expect(table.attempt("Ada", deeds.walk(table)).message).toBe("Ada is bound.");
  table.send("Ada", { type: "roa.use-power", ...ring, power: table.gear("Ada", "Ring").traits.powers[0].id });
  expect(table.lasting("Ada")).toStrictEqual(["Levitate"]);
});

test.each(["roa", "points", "freeform"])("a bedridden priest cannot walk in %s", (game) => {
  const table = new MagicTable(game).person("Ada");
  placed(table.tell({ type: "set-map", width: 9, height: 9, rooms: [{ x: 0, y: 0, width: 9, height: 9 }] }));
  table.tell({ type: "set-condition", character: table.id("Ada"), name: "Bedridden" });
  expect(table.attempt("Ada", deeds.walk(table)).message).toBe("Ada is bedridden.");
});

test("a fallen friend can be given a potion", () => {
  const table = party().harm("Ada", 10);
  const character = table.id("Ben");
  table.tell({
    type: "roa.make-item",
    character,
    name: "Cordial",
    known: true,
    magic: { kind: "potion", spell: "Close Wounds" },
  });
  table.send(
    "Ben",
    { type: "roa.use-power", character, belonging: table.gear("Ben", "Cordial").id, target: table.id("Ada") },
    [4],
  );
  expect(table.health()).toStrictEqual({ Ada: 4, Ben: 10 });
});

test("a loan ends with its lender's seat", () => {
  const table = party();
  table.send("Ada", { type: "lend-character", character: table.id("Ada"), seat: table.seat("Ben").id });
  table.tell({ type: "remove-seat", seat: table.seat("Ada").id });
  expect(table.attempt("Ben", deeds.roll(table)).code).toBe("forbidden");
});

test("a follower goes with its master to a new player", () => {
  const table = party().tell(bandit());
  table.tell({ type: "bring-on", characters: [table.id("Bandit")] });
  table.tell({ type: "hire", character: table.id("Bandit"), master: table.id("Ada"), keep: 0 });
  table.tell({ type: "give-character", character: table.id("Ada"), seat: table.seat("Ben").id });
  const speak = (seat) => table.attempt(seat, { type: "post", text: "Aye.", character: table.id("Bandit") })?.code;
  expect([speak("Ada"), speak("Ben")]).toStrictEqual(["forbidden", undefined]);
});

test("a rewind that gives a follower its old master back gives it that master's player", () => {
  const table = new Scene().tell(bandit()).join("Cy").send("Cy", hero("Tam")).join("Di").send("Di", hero("Pell"));
  const hire = (master) =>
    table.tell({ type: "hire", character: table.id("Bandit"), master: table.id(master), keep: 0 });
  const rewind = hire("Tam").checkpoint();
  hire("Pell");
  expect(rewind().view().characters[table.id("Bandit")].player).toBe(table.seat("Cy").id);
});

test.each([{ type: "spend-money", holder: "stash", sum: 10 }, { type: "split-purse" }])(
  "$type takes someone who is up",
  (command) => {
    const table = new Scene().tell(hero("Pell")).join("Cy").send("Cy", hero("Tam"));
    table.tell({ type: "gain-money", holder: "stash", sum: 100 }).harm("Tam", 50);
    expect(table.attempt("Cy", command)?.message).toBe("Tam is dead.");
  },
);
