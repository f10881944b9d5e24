import { z } from "zod";
import * as field from "../../kit/fields.ts";
import { sameName } from "../../kit/phrase.ts";
import { refuse } from "../../kit/refusal.ts";
import { MOST_SEATS, roles } from "../../kit/roles.ts";
import { answerForAbsent } from "../engine/actions.ts";
import { command, type Decision } from "../engine/decision.ts";
import type { Seat } from "./state.ts";

const asRole = { storyteller: "a Storyteller", player: "a player", spectator: "a spectator" };

/** Two people called Sam become Sam and Sam 2, so that nobody whispers to the wrong one. */
function freeName(decision: Decision, seat: string, wanted: string): string {
  const others = Object.values(decision.state.table.seats).filter(({ id }) => id !== seat);
  let name = wanted;
  for (let number = 2; others.some((other) => sameName(other.name, name)); number++) name = `${wanted} ${number}`;
  return name;
}

export function addSeat(decision: Decision, seat: Seat): void {
  if (Object.keys(decision.state.table.seats).length >= MOST_SEATS) {
    refuse("limit", `A campaign has at most ${MOST_SEATS} seats.`);
  }
  const name = freeName(decision, seat.id, seat.name);
  decision.record({ type: "seat-added", seat: { ...seat, name } });
  decision.announce({ icon: "person", title: `${name} sits down as ${asRole[seat.role]}` });
}

function checkNotLastStoryteller(decision: Decision, seat: Seat): void {
  const storytellers = Object.values(decision.state.table.seats).filter(({ role }) => role === "storyteller");
  if (storytellers.every(({ id }) => id === seat.id)) refuse("last-storyteller", "A campaign needs one Storyteller.");
}

const change = command({
  type: "change-seat",
  summary: "Changes one's own seat, or as Storyteller any seat. Only the Storyteller sets a `role`.",
  by: "anyone",
  fields: {
    seat: field.id.optional(),
    name: field.name.optional(),
    away: z.boolean().optional(),
    ownDice: z.boolean().optional(),
    role: z.enum(roles).optional(),
  },
  decide({ seat: id, ...fields }, decision) {
    const seat = decision.seatCalled(id ?? decision.seat.id);
    if (!decision.actor.storyteller && (seat.id !== decision.seat.id || fields.role)) {
      refuse("forbidden", "Only the Storyteller can do that.");
    }
    const { role = seat.role, away = seat.away } = fields;
    if (role !== "storyteller") checkNotLastStoryteller(decision, seat);
    const name = freeName(decision, seat.id, fields.name ?? seat.name);
    decision.record({
      type: "seat-changed",
      seat: seat.id,
      fields: { ...fields, name, ...(seat.missed && !away && { missed: false }) },
    });

    const announce = (title: string) => decision.announce({ icon: "person", title });
    if (name !== seat.name) announce(`${seat.name} is now called ${name}`);
    if (role !== seat.role) announce(`${name} is now ${asRole[role]}`);
    if (away !== seat.away) announce(`${name} is ${away ? "away" : "back"}`);
    answerForAbsent(decision);
  },
});

const remove = command({
  type: "remove-seat",
  summary: "Takes a seat away. Its link and the invitation stop working, and its characters fall to the Storyteller.",
  by: "storyteller",
  fields: { seat: field.id },
  decide({ seat: id }, decision) {
    const seat = decision.seatCalled(id);
    checkNotLastStoryteller(decision, seat);
    decision.record({ type: "seat-removed", seat: id });
    decision.announce({ icon: "person", title: `${seat.name} has left the table` });
    decision.announce({
      icon: "person",
      audience: "storyteller",
      title: "The invitation has been replaced, so that it cannot seat them again",
    });
    answerForAbsent(decision);
  },
});

export const seatCommands = [change, remove];
