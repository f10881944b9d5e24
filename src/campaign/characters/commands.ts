import { z } from "zod";
import type { Audience } from "../../kit/audience.ts";
import { yearsBefore } from "../../kit/calendar.ts";
import { type Character, hasCondition, whoKnowsSheet, whoSees } from "../../kit/character.ts";
import * as field from "../../kit/fields.ts";
import { listed } from "../../kit/phrase.ts";
import { refuse } from "../../kit/refusal.ts";
import { spanText, YEAR } from "../../kit/time.ts";
import { answerForAbsent } from "../engine/actions.ts";
import { command, type Decision } from "../engine/decision.ts";
import { assignmentFor } from "../seats/seating.ts";
import { settleKeep } from "../time/upkeep.ts";
import { reveal } from "./arrivals.ts";
import { castWithFollowers } from "./sides.ts";

const MOST_CONDITIONS = 20;

/** News of the table goes to every scene, so that of a stranger is narrowed to those who have them in sight. */
function audienceAt(decision: Decision, { side }: Character, audience: Audience): Audience {
  const seats = side !== "party" && audience === "everyone" ? decision.witnesses() : undefined;
  return decision.within(seats ? { seats } : audience);
}

const describe = command({
  type: "describe-character",
  summary: "Changes a character's name, calling, age or notes. `notesWere` refuses the change if they have moved on.",
  by: "player",
  fields: {
    character: field.id,
    name: field.name.optional(),
    calling: field.line(80).optional(),
    age: field.whole(0, 10_000).optional(),
    notes: field.prose.optional(),
    notesWere: field.prose.optional(),
  },
  decide({ character: id, notesWere, age, ...fields }, decision) {
    const character = decision.played(id);
    if (notesWere !== undefined && notesWere !== character.notes) {
      refuse("conflict", "Someone else changed these notes while you were writing.");
    }
    const born = age !== undefined && { born: yearsBefore(decision.state.play.time, age) };
    decision.record({ type: "described", character: id, fields: { ...fields, ...born } });
    const renamed = fields.name !== undefined && fields.name !== character.name;
    decision.announce({
      style: "notice",
      icon: "pen",
      audience: audienceAt(decision, character, renamed ? whoSees(character) : whoKnowsSheet(character)),
      title: renamed
        ? `${character.name} is now called ${fields.name ?? ""}`
        : `${decision.seat.name} changed ${character.name}’s ${listed([...Object.keys(fields), ...(born ? ["age"] : [])]) || "sheet"}`,
    });
  },
});

const writeSecretly = command({
  type: "set-secret-notes",
  summary: "Rewrites the Storyteller's own notes on one of the party. `notesWere` refuses it if they have moved on.",
  by: "storyteller",
  fields: { character: field.id, notes: field.prose, notesWere: field.prose.optional() },
  decide({ character: id, notes, notesWere }, decision) {
    const { name, side, notesPutAway = "" } = decision.seen(id);
    if (side !== "party") refuse("not-in-party", `All of ${name}’s notes are yours alone.`);
    if ((notesWere ?? notesPutAway) !== notesPutAway)
      refuse("conflict", "Someone else changed these notes while you were writing.");
    decision.record({ type: "described", character: id, fields: { notesPutAway: notes } });
    decision.announce({ icon: "pen", audience: "storyteller", title: `Your own notes on ${name} are changed` });
  },
});

const setHidden = command({
  type: "set-hidden",
  summary: "Hides a foe from the players, even in plain sight on a map, or reveals it.",
  by: "storyteller",
  fields: { character: field.id, hidden: z.boolean() },
  decide({ character: id, hidden }, decision) {
    const character = decision.seen(id);
    if (character.side === "party") refuse("in-party", "A member of the party cannot be hidden from the players.");
    if (hidden && character.unnoticed) decision.record({ type: "hidden", character: id });
    if (character.hidden === hidden) return;
    const notice = { style: "notice", icon: "person" } as const;
    if (hidden) {
      decision.record({ type: "hidden", character: id });
      decision.tell({ ...notice, title: `${character.name} slips out of sight` });
      return;
    }
    decision.tell({ ...notice, title: `${reveal(decision, id)} appears` });
  },
});

const remove = command({
  type: "remove-character",
  summary: "Takes a character out of play.",
  by: "storyteller",
  fields: { character: field.id },
  decide({ character: id }, decision) {
    const character = decision.seen(id);
    if (Object.values(decision.state.play.pending).some(({ characters }) => characters.includes(id))) {
      refuse("under-way", `${character.name} is part of rolls that are still open, so finish those first.`);
    }
    const { notes } = settleKeep(decision, character);
    decision.record({ type: "character-left", character: id });
    decision.tell({
      style: "notice",
      icon: "person",
      audience: whoSees(character),
      title: `${character.name} leaves`,
      notes,
    });
  },
});

const setCondition = command({
  type: "set-condition",
  summary: "Puts a condition on a character, perhaps for `seconds`, or takes it off. The game acts on those it knows.",
  by: "storyteller",
  fields: {
    character: field.id,
    name: field.name,
    on: z.boolean().default(true),
    seconds: field.whole(1, 1000 * YEAR).optional(),
  },
  decide({ character: id, name, on, seconds }, decision) {
    const character = decision.seen(id);
    if (hasCondition(character, name) === on) return;
    if (on && character.conditions.length >= MOST_CONDITIONS) {
      refuse("limit", `A character has at most ${MOST_CONDITIONS} conditions.`);
    }
    const until = seconds && decision.state.play.time + seconds;
    if (on) decision.record({ type: "condition-set", character: id, condition: { name, until } });
    else decision.record({ type: "condition-ended", character: id, name });
    const title = `${character.name} ${on ? "is now" : "is no longer"} “${name}”${on && seconds ? ` for ${spanText(seconds)}` : ""}`;
    decision.tell({ style: "notice", icon: "pen", audience: whoSees(character), title });
  },
});

function playerCalled(decision: Decision, id: string | null) {
  if (id === null) return undefined;
  const seat = decision.seatCalled(id);
  return seat.role === "player" ? seat : refuse("not-a-player", `${seat.name} does not have a player’s seat.`);
}

const give = command({
  type: "give-character",
  summary: "Makes a seat the player of one of the party. `null` leaves the character to the Storyteller.",
  by: "storyteller",
  fields: { character: field.id, seat: field.id.nullable() },
  decide({ character, seat }, decision) {
    const { name, side } = decision.seen(character);
    if (side !== "party") refuse("not-in-party", "Only a member of the party can be given to a player.");
    const player = playerCalled(decision, seat);
    castWithFollowers(decision, character, { player: player?.id });
    decision.announce({ icon: "person", title: `${player?.name ?? "The Storyteller"} now plays ${name}` });
    answerForAbsent(decision);
  },
});

const lend = command({
  type: "lend-character",
  summary: "Lets another player act for a character as well. `null` ends the loan.",
  by: "player",
  fields: { character: field.id, seat: field.id.nullable() },
  decide({ character, seat }, decision) {
    const { name } = decision.played(character);
    const { player } = assignmentFor(decision.state, character);
    if (player === undefined) refuse("no-player", `${name} has no player to lend from.`);
    if (seat !== null && !decision.actor.storyteller && player !== decision.seat.id) {
      refuse("forbidden", `${name} is only lent to you, so you cannot lend them on.`);
    }
    const borrower = playerCalled(decision, seat);
    castWithFollowers(decision, character, { player, borrower: borrower?.id });
    const title = borrower ? `${name} is lent to ${borrower.name}` : `${name} is no longer on loan`;
    decision.announce({ icon: "person", title });
    answerForAbsent(decision);
  },
});

const portray = command({
  type: "set-portrait",
  summary: "Gives a character a portrait: a small JPEG, as a data URL. `null` takes it away.",
  by: "player",
  fields: { character: field.id, portrait: field.portrait.nullable() },
  decide({ character, portrait }, decision) {
    const subject = decision.played(character);
    decision.record({ type: "portrayed", character, portrait: portrait ?? undefined });
    const title = `${subject.name} ${portrait === null ? "no longer has a" : "has a new"} portrait`;
    decision.announce({ icon: "pen", audience: audienceAt(decision, subject, whoSees(subject)), title });
  },
});

export const characterCommands = [describe, writeSecretly, portray, setHidden, remove, setCondition, give, lend];
