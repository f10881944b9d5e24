import { z } from "zod";
import * as field from "../../kernel/fields.ts";
import { lookUp } from "../../kernel/keyed.ts";
import { refuse } from "../../kernel/refusal.ts";
import { command, type Decision } from "../decision.ts";
import type { Page } from "../state.ts";
import { canEdit, canRead } from "../view/notebook.ts";

const MOST_PAGES_EACH = 500;

function ownPage(decision: Decision, id: string): Page {
  const page = lookUp(decision.state.table.notebook, id);
  if (!page || !canRead(decision.actor, page)) refuse("not-found", "There is no such note.");
  return canEdit(decision.actor, page) ? page : refuse("forbidden", "Only its author can change that note.");
}

const write = command({
  type: "write-note",
  summary:
    "Adds a note, or rewrites `note` if it is still at `revision`. Unless shared, only the Storyteller also sees it.",
  by: "player",
  fields: {
    note: field.id.optional(),
    revision: z.int().optional(),
    title: field.name,
    text: field.prose,
    shared: z.boolean().default(false),
  },
  decide({ note, revision, ...written }, decision) {
    const author = decision.seat.id;
    const page = note === undefined ? { id: decision.newId(), author, revision: 0 } : ownPage(decision, note);
    if (revision !== undefined && revision !== page.revision) {
      refuse("conflict", "Someone else changed this note while you were writing.");
    }
    const own = Object.values(decision.state.table.notebook).filter((each) => each.author === author);
    if (note === undefined && own.length >= MOST_PAGES_EACH) {
      refuse("limit", `A seat keeps at most ${MOST_PAGES_EACH} notes.`);
    }
    decision.record({ type: "page-written", page: { ...page, ...written, revision: page.revision + 1 } });
  },
});

const remove = command({
  type: "remove-note",
  summary: "Takes a note out of the notebook.",
  by: "player",
  fields: { note: field.id },
  decide({ note }, decision) {
    decision.record({ type: "page-removed", page: ownPage(decision, note).id });
  },
});

export const notebookCommands = [write, remove];
