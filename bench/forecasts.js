import { seededDice } from "../dist/dice/index.js";
import { battlefieldOf } from "../dist/forecast/field.js";
import { forecast } from "../dist/forecast/forecast.js";
import { lineUpSchema, stateFor } from "../dist/forecast/line-up.js";
import { decide } from "../dist/campaign/engine/decide.js";
import { catalog } from "../scripts/built-catalog.js";

const rules = catalog.rulesFor("roa");

const party = ["Maud Ferrer", "Osric Vane", "Tam Quill", "Wren Ashby"];
const foes = [
  { name: "Goblin", count: 10 },
  { name: "Ghoul", count: 2 },
];

/** A dark hall with pillars, in which the party stands by a lamp, twenty yards from the foes. */
function inHall(state) {
  const [seat] = Object.keys(state.table.seats);
  const dice = seededDice("hall");
  const circumstances = { dice: { open: dice, secret: dice }, now: "", newId: () => crypto.randomUUID() };
  const ids = (side) => Object.values(state.play.characters).flatMap((each) => (each.side === side ? [each.id] : []));
  const walls = [4, 8, 12, 16].flatMap((x) => [3, 8].map((y) => [x, y, x, y + 1]));
  const rooms = [{ x: 0, y: 0, width: 20, height: 12 }];
  return [
    { type: "set-map", width: 30, height: 20, rooms, walls, lamps: [{ at: { x: 5, y: 6 }, radius: 5 }] },
    { type: "describe-scene", scene: state.play.scene, lighting: "dark" },
    { type: "place-tokens", at: { x: 3, y: 6 } },
    { type: "place-tokens", at: { x: 14, y: 6 }, characters: ids("foe") },
  ].reduce((now, command) => decide(rules, now, seat, command, circumstances).state, state);
}

function fightsASecond(state) {
  function batch() {
    const [field, end] = [battlefieldOf(state, state.play.scene, {}), performance.now() + 2000];
    return forecast(rules, field, "bench", () => performance.now() >= end);
  }
  batch();
  const { fights, rounds, won } = batch();
  return {
    value: fights / 2,
    unit: "a second",
    also: `; ${(rounds / fights).toFixed(1)} rounds each, ${Math.round((100 * won) / fights)}% won`,
  };
}

export function forecasts() {
  const state = stateFor(rules, lineUpSchema.parse({ party, foes }));
  return [
    { what: "Fights of four against twelve, with spells and powers", ...fightsASecond(state), over: 2000 },
    { what: "The same, on a dark map", ...fightsASecond(inHall(state)), over: 500 },
  ];
}
