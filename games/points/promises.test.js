import fc from "fast-check";
import { expect, test } from "vitest";
import { PointsTable } from "./testing.js";

const saved = (value) => JSON.parse(JSON.stringify(value));
const pick = (things, number) => things[number % things.length];
const hero = (number) => pick(["Ada", "Ben"], number);

/** `secret` changes only what no outcome can show: both difficulties are out of reach, and both ogres too tough. */
function dungeon(secret) {
  const table = new PointsTable({ "points.downing": "party" });
  table.hero("Ada", { strength: 6, constitution: 30 }).hero("Ben", { strength: 3, charisma: 4 });
  const approaches = [
    { trait: "Strength", rank: secret ? 900 : 50 },
    ...(secret ? [{ trait: "Juggling", rank: 1 }] : []),
  ];
  table.obstacle("Plain Wooden Door").obstacle({ name: "Vault", approaches, experience: secret ? 5 : 9, damage: 4 });
  table.foe({
    name: "Ogre",
    attributes: { strength: 5, dexterity: secret ? 5 : 4, constitution: secret ? 5000 : 900 },
  });
  return secret ? table.obstacle("Dark Cellar", { hidden: true }).foe("Goblin", { hidden: 1 }) : table;
}

const moves = [
  (table, n) => table.act(hero(n), pick(["Plain Wooden Door", "Vault", undefined], n), "Strength"),
  (table, n) => table.act(hero(n), pick(["Plain Wooden Door", "Vault", undefined], n), "Charisma"),
  (table, n) => table.attack(hero(n), "Ogre"),
  (table) => table.attempt("Storyteller", { type: "end-round" }),
  (table) => table.attempt("Storyteller", { type: "points.end-fight" }),
  (table, n) =>
    table.attempt("Storyteller", {
      type: "points.judge",
      waiting: pick(table.game().queue, n)?.id ?? "",
      success: false,
    }),
  (table, n) =>
    table.attempt("Storyteller", { type: "points.judge-blow", waiting: pick(table.game().queue, n)?.id ?? "" }),
  (table) => table.attempt("Storyteller", { type: "pass-time", seconds: 30_000, spent: "resting" }),
];

const forPlay = (check) =>
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.constantFrom(...moves), fc.nat(99)), { minLength: 15, maxLength: 30 }), check),
    { numRuns: 20 },
  );

test("two campaigns that differ only in secrets send a player the same bytes", () => {
  function sentToAda(table, steps) {
    const ids = [];
    const sent = [...steps.map(([move, n]) => [move(table, n), table.view("Ada")]), table.journal("Ada")];
    return JSON.stringify(sent).replace(/id-\d+/g, (id) => (ids.includes(id) ? ids.indexOf(id) : ids.push(id) - 1));
  }
  forPlay((steps) => {
    expect(sentToAda(dungeon(true), steps)).toBe(sentToAda(dungeon(false), steps));
  });
});

test("saved events rebuild the state with no rules or packs", () => {
  forPlay((steps) => {
    const table = dungeon(true);
    for (const [move, n] of steps) move(table, n);
    expect(saved(table.rebuilt())).toStrictEqual(saved(table.state));
  });
});
