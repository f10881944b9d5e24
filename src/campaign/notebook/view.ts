import { listing } from "../engine/projection/section.ts";
import type { Viewer } from "../../kit/audience.ts";
import type { Page } from "./state.ts";
import type { NoteView } from "../../kit/view.ts";

export const canEdit = (viewer: Viewer, page: Page): boolean => viewer.storyteller || page.author === viewer.seat;

export const canRead = (viewer: Viewer, page: Page): boolean => page.shared || canEdit(viewer, page);

export const formerTitlesOf = (viewer: Viewer, page: Page): string[] =>
  page.formerTitles?.flatMap(({ title, shared }) => (shared || canEdit(viewer, page) ? [title] : [])) ?? [];

export const noteView = (viewer: Viewer, page: Page): NoteView => ({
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

export const notesSection = listing({
  from: ({ state }) => state.table.notebook,
  shown: ({ viewer }, page) => canRead(viewer, page),
  build: ({ viewer }, page) => noteView(viewer, page),
});
