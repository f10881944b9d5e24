import fc from "fast-check";
import { seededDice } from "../../src/dice/index.ts";
import { tacticNames } from "../../games/roa/rules/tactics.ts";
import { bandit, Scene } from "../../games/roa/testing.js";

/** Two players and three bandits, with dice from a seed. */
export function seededScene(seed) {
  const table = new Scene({ dice: { open: seededDice(`open ${seed}`), secret: seededDice(`secret ${seed}`) } });
  table.join("Ada").send("Ada", { type: "roa.pick-character", name: "Tam Quill" });
  table.join("Ben").send("Ben", { type: "roa.pick-character", name: "Osric Vane" });
  return table.tell(bandit({ count: 3 })).tell({ type: "roa.begin-fight" });
}

const pick = (things, number) => things[number % things.length];

// Each move chooses among what a player can see, so that the same move fits two campaigns whose secrets differ.
const moves = [
  () => ["Storyteller", { type: "roa.fight-round" }],
  () => ["Storyteller", { type: "roa.fight-round" }],
  (table, n) => ["Storyteller", { type: "answer", prompt: pick(table.prompts("Ada"), n)?.id ?? "none" }],
  (table) => ["Ada", { type: "answer", prompt: table.prompts("Ada")[0]?.id ?? "none" }],
  (table) => ["Storyteller", { type: "answer-all", action: Object.keys(table.view("Ada").pending)[0] ?? "none" }],
  (table) => ["Storyteller", { type: "answer-all", action: Object.keys(table.view("Ada").pending)[0] ?? "none" }],
  (table, n, who, whom) => {
    const { order } = pick(table.view().characters[who].details.sheet.manoeuvres, n);
    return ["Storyteller", { type: "roa.order", characters: [who], ...order, target: whom }];
  },
  (table, n, _, target) => {
    const spell = pick(["Jolt", "Heavy Eyes", "Cinder"], n);
    return ["Ben", { type: "roa.order", characters: [table.id("Osric Vane")], kind: "cast", spell, target }];
  },
  (_, n, character) => [
    "Storyteller",
    { type: "set-condition", character, name: pick(["Asleep", "Prone", "Muddy"], n), on: n % 2 === 0 },
  ],
  (table) => ["Ada", { type: "roa.roll", character: table.id("Tam Quill"), skill: "Stealth" }],
  (_, n, character) => [
    "Storyteller",
    { type: "roa.ask-roll", rolls: [{ character, ability: "power", adjustment: n % 5 }] },
  ],
  (_, n) => [
    "Storyteller",
    {
      type: "pass-time",
      seconds: pick([10, 3600, 500_000], n),
      spent: pick(["resting", "routine", "adventuring", "resting"], n),
    },
  ],
  (_, n) => ["Ben", { type: "change-seat", away: n % 2 === 0 }],
  (_, n) => ["Storyteller", { type: pick(["roa.end-fight", "roa.begin-fight", "roa.begin-fight"], n) }],
  (_, __, ___, target) => ["Storyteller", { type: "roa.tend", target }],
  (_, n) => ["Storyteller", { type: "choose-setting", key: "roa.luck", value: pick(["on", "on", "off"], n) }],
  (table) => ["Ada", { type: "answer", prompt: table.prompts("Ada")[0]?.id ?? "none", choice: "reroll" }],
  (_, n, who, target) => [
    "Storyteller",
    {
      type: "roa.order",
      characters: [who],
      kind: pick(["melee", "melee", "flee", "tend"], n),
      tactic: pick(tacticNames, n),
      target,
    },
  ],
  () => ["Storyteller", { type: "roa.run-on" }],
  (table) => ["Ada", { type: "add-belonging", holder: table.id("Tam Quill"), name: "Rope" }],
  () => ["Ada", { type: "post", text: "I roll [[3d6]]" }],
];

export const evenings = fc.tuple(
  fc.nat(),
  fc.array(fc.tuple(fc.nat(moves.length - 1), fc.nat(50), fc.nat(50), fc.nat(50)), { minLength: 15, maxLength: 50 }),
);

/** Makes one move, and gives its refusal if it has one. */
export function play(table, [move, n, a, b]) {
  const seen = Object.keys(table.view("Ada").characters);
  return table.attempt(...moves[move](table, n, pick(seen, a), pick(seen, b)));
}
