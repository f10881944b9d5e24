import type { Viewer } from "../../kit/audience.ts";
import { titlesLinkedIn } from "../../kit/markdown.ts";
import type { PageKind } from "../../kit/page-kinds.ts";
import { remembered } from "../../kit/remembered.ts";
import { hasWords } from "../../kit/search.ts";
import type { Steps } from "../../kit/steps.ts";
import type { NoteView } from "../../kit/view.ts";
import type { Table } from "../engine/state.ts";
import type { NotesPage } from "../protocol.ts";
import type { Page } from "./state.ts";
import { formerTitlesOf, noteView, pagesFor } from "./view.ts";

const linksIn = remembered((page: Page) => titlesLinkedIn(page.text).map((title) => title.trim().toLowerCase()));

/** Some of the pages that a viewer may read, each with those of them that link to it. */
function* withLinks(viewer: Viewer, all: readonly Page[], wanted: readonly Page[]): Steps<NoteView[]> {
  // The first page with a title has it, and a title wins over a former one.
  const titled = new Map<string, Page>();
  for (const page of all.toReversed())
    for (const title of formerTitlesOf(viewer, page)) titled.set(title.toLowerCase(), page);
  for (const page of all.toReversed()) titled.set(page.title.toLowerCase(), page);
  const sources = new Map<Page | undefined, Set<Page>>(wanted.map((page) => [page, new Set()]));
  for (const [at, page] of all.entries()) {
    for (const title of linksIn(page)) if (titled.get(title) !== page) sources.get(titled.get(title))?.add(page);
    yield at / all.length;
  }
  return wanted.map((page) => ({
    ...noteView(viewer, page),
    linkedFrom: [...(sources.get(page) ?? [])].map(({ id, title }) => ({ id, title })),
  }));
}

export function* findNote(viewer: Viewer, table: Table, id: string): Steps<NoteView | undefined> {
  const all = pagesFor(viewer, table);
  const wanted = all.filter((page) => page.id === id);
  return (yield* withLinks(viewer, all, wanted))[0];
}

interface Wanted {
  readonly search: string;
  readonly kind?: PageKind;
  readonly from: number;
  readonly limit: number;
}

/** The newest first, and quests that are done last. */
export function* findNotes(viewer: Viewer, table: Table, { search, kind, from, limit }: Wanted): Steps<NotesPage> {
  const all = pagesFor(viewer, table);
  const found: Page[] = [];
  for (const [at, page] of all.toReversed().entries()) {
    if ((kind ?? page.kind) === page.kind && hasWords(search, page.title, page.text)) found.push(page);
    yield at / all.length;
  }
  const shown = found.sort((a, b) => Number(a.done) - Number(b.done)).slice(from, from + limit);
  return { notes: yield* withLinks(viewer, all, shown), found: found.length, all: all.length };
}
