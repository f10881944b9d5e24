import { z } from "zod";
import * as field from "../../kit/fields.ts";
import { lookUp } from "../../kit/keyed.ts";
import { refuse } from "../../kit/refusal.ts";
import { command, type Decision } from "../engine/decision.ts";
import { allowsFiles } from "../settings/settings.ts";
import { admitToParty, joinParty, propose } from "./arrivals.ts";
import { readFile } from "./file.ts";

const proposalOf = (decision: Decision, seat: string) =>
  lookUp(decision.state.table.proposals, seat) ?? refuse("not-found", "That seat has no character waiting.");

const approve = command({
  type: "approve-character",
  summary: "Lets the character that a seat has made into the party.",
  by: "storyteller",
  fields: { seat: field.id },
  decide: ({ seat }, decision) => admitToParty(decision, proposalOf(decision, seat), decision.seatCalled(seat)),
});

const sendBack = command({
  type: "return-character",
  summary: "Asks a seat to change the character that it has made.",
  by: "storyteller",
  fields: { seat: field.id, comment: field.line(1000).min(1, "cannot be empty") },
  decide({ seat, comment }, decision) {
    const proposal = proposalOf(decision, seat);
    decision.record({ type: "proposed", seat, proposal: { ...proposal, comment, reply: undefined } });
    const title = `The Storyteller asks for changes to ${proposal.newcomer.name}`;
    decision.announce({ icon: "person", audience: { seats: [seat] }, title, notes: [{ text: comment }] });
  },
});

const amend = command({
  type: "amend-character",
  summary:
    "Sends the seat's waiting character back to the Storyteller, with a `reply` or new words, and the same numbers.",
  by: "player",
  fields: {
    name: field.name.optional(),
    calling: field.line(80).optional(),
    notes: field.prose.optional(),
    reply: field.line(1000).default(""),
  },
  decide({ reply, ...words }, decision) {
    const { seat } = decision;
    const { newcomer, portrait, draft } = proposalOf(decision, seat.id);
    propose(decision, { newcomer: { ...newcomer, ...words }, portrait, draft, reply: reply || undefined });
  },
});

const keepDraft = command({
  type: "keep-draft",
  summary: "Keeps a page's own record of its form with the seat's waiting character, for the seat's other devices.",
  by: "player",
  fields: { draft: field.text(100_000) },
  decide({ draft }, decision) {
    const seat = decision.seat.id;
    decision.record({ type: "proposed", seat, proposal: { ...proposalOf(decision, seat), draft } });
  },
});

const fromFile = command({
  type: "import-character",
  summary: "Brings a character into the party from a character file's contents.",
  by: "player",
  fields: { file: z.unknown() },
  decide({ file }, decision) {
    if (!decision.actor.storyteller && !allowsFiles(decision.state.table)) {
      refuse("method-off", "The Storyteller has turned off characters from files.");
    }
    const { newcomer, portrait } = readFile(decision.rules, file);
    joinParty(decision, newcomer, portrait);
  },
});

export const newcomerCommands = [approve, sendBack, amend, keepDraft, fromFile];
