import { situationIn } from "../../src/campaign/booklet/situation.ts";
import { admit, decide } from "../../src/campaign/engine/decide.ts";
import { seededDice } from "../../src/dice/index.ts";
import { firstStoryteller, nextCommand } from "../../src/storyteller/computer.ts";
import { AutomaticPlayer } from "../../src/storyteller/players.ts";
import { Monkey } from "./monkey.js";

/** One to six players, who vote apart, go away, and send anything. Gives why the computer could not finish, if not. */
export function playUnruly(rules, table, seed) {
  const [monkey, dice] = [new Monkey(seed), seededDice(seed)];
  let [ids, state] = [0, table];
  const circumstances = {
    dice: { open: dice, secret: dice },
    now: "2026-01-01T00:00:00.000Z",
    newId: () => `id-${++ids}`,
  };
  const send = (seat, request) => {
    const decided = decide(rules, state, seat.id, request, circumstances);
    state = decided.state ?? state;
    return decided.message;
  };
  for (let more = dice.face(0, 5); more > 0; more--)
    ({ state } = admit(rules, state, { name: "Player", role: "player" }, circumstances));
  const player = new AutomaticPlayer(dice);
  const recent = [];
  for (let turn = 0, unbroken = 0; turn < 8000; turn++) {
    const now = situationIn({ rules, state });
    if (now.progress.ending) return undefined;
    const own = nextCommand(rules, state);
    unbroken = own ? unbroken + 1 : 0;
    const refusal = own && send(firstStoryteller(state), own);
    if (refusal || unbroken > 300)
      return `${seed}: ${JSON.stringify(own)} at ${now.progress.place}: ${refusal ?? "without end"}`;
    if (own) continue;
    const seat = monkey.pick(Object.values(state.table.seats).filter(({ role }) => role === "player"));
    const sensible = seat.away ? { type: "change-seat", away: false } : player.move(now, seat);
    const request = monkey.chance(30) ? monkey.move(rules, state, []).request : sensible;
    if (request) recent.push([request.type, send(seat, request)]);
  }
  return `${seed}: no ending at ${state.play.progress.place}, after ${JSON.stringify(recent.slice(-8))}`;
}
