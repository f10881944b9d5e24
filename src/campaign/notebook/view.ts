import { sumBy } from "../../kit/arithmetic.ts";
import { onlooker, type Viewer } from "../../kit/audience.ts";
import { fingerprint } from "../../kit/fingerprint.ts";
import { remembered } from "../../kit/remembered.ts";
import type { HandoutView, NoteTitle, NoteView } from "../../kit/view.ts";
import type { ViewSource } from "../engine/projection/section.ts";
import type { Table } from "../engine/state.ts";
import type { Page } from "./state.ts";

export const canEdit = (viewer: Viewer, page: Page): boolean => viewer.storyteller || page.author === viewer.seat;

export const canRead = (viewer: Viewer, page: Page): boolean => page.shared || canEdit(viewer, page);

export const formerTitlesOf = (viewer: Viewer, page: Page): string[] =>
  page.formerTitles?.flatMap(({ title, shared }) => (shared || canEdit(viewer, page) ? [title] : [])) ?? [];

export const noteView = (viewer: Viewer, page: Page): Omit<NoteView, "linkedFrom"> => ({
  id: page.id,
  author: page.author,
  kind: page.kind,
  done: page.done,
  title: page.title,
  formerTitles: formerTitlesOf(viewer, page),
  text: page.text,
  shared: page.shared,
  // A reader has no use for it, and it would count the edits made in secret.
  revision: canEdit(viewer, page) ? page.revision : 0,
  picture: page.picture,
  editable: canEdit(viewer, page),
});

export const pagesFor = (viewer: Viewer, { notebook }: Table): Page[] =>
  Object.values(notebook).filter((page) => canRead(viewer, page));

const marksOf = remembered((page: Page) => {
  const markFor = (storyteller: boolean) => fingerprint(JSON.stringify(noteView({ ...onlooker, storyteller }, page)));
  return { editor: markFor(true), reader: markFor(false) };
});

/** It follows from what the viewer may read and nothing else, for a count of changes would tell of secret ones. */
export const notesEdition = (viewer: Viewer, table: Table): number =>
  sumBy(pagesFor(viewer, table), (page) => marksOf(page)[canEdit(viewer, page) ? "editor" : "reader"]);

export const noteTitles = (viewer: Viewer, table: Table): NoteTitle[] =>
  pagesFor(viewer, table).map((page) => ({
    id: page.id,
    kind: page.kind,
    title: page.title,
    formerTitles: formerTitlesOf(viewer, page),
  }));

export function handoutView({ state: { table } }: ViewSource): HandoutView | undefined {
  const { handout } = table;
  const page = handout && table.notebook[handout.page];
  return page && { id: page.id, title: page.title, text: page.text, picture: page.picture, showing: handout.showing };
}
