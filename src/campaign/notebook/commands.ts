import { z } from "zod";
import * as field from "../../kit/fields.ts";
import { lookUp } from "../../kit/keyed.ts";
import { pageKinds } from "../../kit/page-kinds.ts";
import { sameName } from "../../kit/phrase.ts";
import { refuse } from "../../kit/refusal.ts";
import { command, type Decision } from "../engine/decision.ts";
import type { Page } from "./state.ts";
import { canEdit, canRead } from "./view.ts";

const MOST_PAGES_EACH = 500;
const MOST_FORMER_TITLES = 20;

function ownPage(decision: Decision, id: string): Page {
  const page = lookUp(decision.state.table.notebook, id);
  if (!page || !canRead(decision.actor, page)) refuse("not-found", "There is no such note.");
  return canEdit(decision.actor, page) ? page : refuse("forbidden", "Only its author can change that note.");
}

function formerTitlesAfter({ title, shared, formerTitles = [] }: Page, wanted: string): Page["formerTitles"] {
  if (sameName(title, wanted)) return formerTitles;
  const others = formerTitles.filter((each) => !sameName(each.title, title) && !sameName(each.title, wanted));
  return [...others, { title, shared }].slice(-MOST_FORMER_TITLES);
}

const write = command({
  type: "write-note",
  summary:
    "Adds a note, or rewrites `note` if it is still at `revision`. Unless shared, only the Storyteller also sees it.",
  by: "player",
  fields: {
    note: field.id.optional(),
    revision: z.int().optional(),
    kind: z.enum(pageKinds).default("note"),
    title: field.name,
    text: field.prose,
    shared: z.boolean().default(false),
    done: z.boolean().default(false),
    picture: field.id.nullish().describe("For a handout: an uploaded picture, or `null` for none (Storyteller)."),
  },
  decide({ note, revision, picture, ...written }, decision) {
    if (picture && !decision.actor.storyteller) refuse("forbidden", "Only the Storyteller can hand out a picture.");
    const author = decision.seat.id;
    const page = note === undefined ? { id: decision.newId(), author, revision: 0 } : ownPage(decision, note);
    if (revision !== undefined && revision !== page.revision) {
      refuse("conflict", "Someone else changed this note while you were writing.");
    }
    const own = Object.values(decision.state.table.notebook).filter((each) => each.author === author);
    if (note === undefined && own.length >= MOST_PAGES_EACH) {
      refuse("limit", `A seat keeps at most ${MOST_PAGES_EACH} notes.`);
    }
    decision.record({
      type: "page-written",
      page: {
        ...page,
        ...written,
        ...(picture !== undefined && { picture: picture ?? undefined }),
        ...("title" in page && { formerTitles: formerTitlesAfter(page, written.title) }),
        revision: page.revision + 1,
      },
    });
    const now = decision.state.table.notebook[page.id];
    if (now?.picture !== undefined && now.shared && !("shared" in page && page.shared)) {
      decision.announce({ icon: "pen", title: `A handout is in the notes: ${now.title}` });
    }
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

const show = command({
  type: "show-handout",
  summary: "Shares a `note`, and opens it on every screen. Without one, it puts away the one that is open.",
  by: "storyteller",
  fields: { note: field.id.optional() },
  decide({ note }, decision) {
    if (note === undefined) {
      decision.record({ type: "handout-shown" });
      return;
    }
    const page = ownPage(decision, note);
    if (!page.shared) {
      decision.record({ type: "page-written", page: { ...page, shared: true, revision: page.revision + 1 } });
      decision.announce({ icon: "pen", title: `A handout is in the notes: ${page.title}` });
    }
    decision.record({ type: "handout-shown", handout: { page: page.id, showing: decision.newId() } });
  },
});

const endEvening = command({
  type: "end-evening",
  summary: "Ends an evening. Its recap goes into the notebook, and is shown to everyone until the next begins.",
  by: "storyteller",
  fields: { recap: field.prose },
  decide({ recap: text }, decision) {
    const { version, table } = decision.state;
    const { number } = table.evening;
    const id = decision.newId();
    const written = { kind: "recap", title: `Evening ${number}`, text, shared: true, done: false } as const;
    decision.record({ type: "page-written", page: { id, author: decision.seat.id, revision: 1, ...written } });
    decision.record({ type: "evening-set", evening: { number: number + 1, since: version, recap: id } });
    if (table.handout) decision.record({ type: "handout-shown" });
    decision.announce({ style: "heading", title: `Evening ${number} ends` });
  },
});

const beginEvening = command({
  type: "begin-evening",
  summary: "Begins the next evening, with the last one's recap as it now stands.",
  by: "storyteller",
  fields: {},
  decide(_, decision) {
    const { table, play } = decision.state;
    const { number, since, recap } = table.evening;
    if (recap === undefined) refuse("under-way", "This evening has begun already.");
    const page = table.notebook[recap];
    decision.scene = play.scene;
    // Play may have gone on before this was pressed, and belongs in the next recap too.
    decision.record({ type: "evening-set", evening: { number, since } });
    decision.announce({ style: "heading", title: `Evening ${number}` });
    if (page?.shared && page.text.trim() !== "") {
      const words = { speaker: decision.seat.name, text: page.text.replace(/\[\[(.+?)\]\]/g, "$1"), rolls: [] };
      decision.post({ voice: "narration", recap: true, ...words }, "everyone", { everywhere: true });
    }
  },
});

export const notebookCommands = [write, remove, show, endEvening, beginEvening];
