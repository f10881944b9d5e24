import { z } from "zod";
import * as field from "../../kit/fields.ts";
import { lookUp } from "../../kit/keyed.ts";
import { refuse } from "../../kit/refusal.ts";
import { DAY } from "../../kit/time.ts";
import { command } from "../engine/decision.ts";
import type { State } from "../engine/state.ts";
import type { Knock, Seat } from "./state.ts";

// Coming back to a seat by the invitation. The server checks the secrets, and everyone is told, so that no seat is taken unnoticed.

/** By post, an answer may take days. */
const LASTS = 3 * DAY * 1000;
const MOST_FOR_A_SEAT = 3;

/** A Storyteller's seat never comes back by invitation, nor does one that has become a Storyteller's since. */
export function playersSeat({ table }: State, id: string): Seat {
  const seat = lookUp(table.seats, id);
  return seat?.role === "player" ? seat : refuse("not-found", "There is no such player’s seat.");
}

export function knockAt({ table }: State, id: string, now: string): Knock | undefined {
  const knock = lookUp(table.knocks, id);
  return knock && Date.parse(now) - Date.parse(knock.at) < LASTS && table.seats[knock.seat]?.role === "player"
    ? knock
    : undefined;
}

const knock = command({
  type: "knock",
  summary: "Notes that someone asks for a player's seat. The server sends it, for `POST /return`.",
  by: "storyteller",
  fields: { knock: field.id, seat: field.id, code: field.whole(10, 99) },
  decide({ knock: id, seat, code }, decision) {
    const { state, circumstances } = decision;
    const { name } = playersSeat(state, seat);
    const rivals = Object.keys(state.table.knocks).filter(
      (each) => state.table.knocks[each]?.seat === seat && !state.table.knocks[each].allowed,
    );
    const stale = Object.keys(state.table.knocks).filter((each) => !knockAt(state, each, circumstances.now));
    for (const each of [...stale, ...rivals.slice(0, 1 - MOST_FOR_A_SEAT)])
      decision.record({ type: "knocked", id: each });
    decision.record({ type: "knocked", id, knock: { seat, code, at: circumstances.now } });
    const who = state.table.computer ? "the host can let them in" : "the Storyteller can let them in";
    decision.announce({ icon: "person", title: `Someone asks for ${name}’s seat, and ${who}` });
  },
});

const answer = command({
  type: "answer-knock",
  summary: "Lets someone back into the seat that they ask for, or turns them away.",
  by: "storyteller",
  fields: { knock: field.id, yes: z.boolean() },
  decide({ knock: id, yes }, decision) {
    const { now } = decision.circumstances;
    const knock = knockAt(decision.state, id, now);
    if (!lookUp(decision.state.table.knocks, id)) refuse("not-found", "Nobody is waiting for that any more.");
    decision.record({ type: "knocked", id, knock: yes && knock ? { ...knock, allowed: true, at: now } : undefined });
    if (yes && !knock)
      decision.announce({ icon: "person", title: "A request for a seat has lapsed, and has to be made again" });
    if (!yes && knock)
      decision.announce({
        icon: "person",
        title: `Whoever asked for ${playersSeat(decision.state, knock.seat).name}’s seat is turned away`,
      });
  },
});

const comeBack = command({
  type: "come-back",
  summary:
    "Tells the table that a player's seat has been taken up again, which uses up any `knock`. The server sends it.",
  by: "storyteller",
  fields: { seat: field.id, knock: field.id.optional() },
  decide({ seat, knock: id }, decision) {
    const { name } = playersSeat(decision.state, seat);
    const knock = id === undefined ? undefined : knockAt(decision.state, id, decision.circumstances.now);
    if (id !== undefined && (knock?.seat !== seat || !knock.allowed)) refuse("not-found", "Nobody has been let in.");
    if (id !== undefined) decision.record({ type: "knocked", id });
    decision.announce({
      icon: "person",
      title: `${name} is back, in another browser${id === undefined ? ", with their passphrase" : ""}`,
    });
  },
});

export const returningCommands = [knock, answer, comeBack];
