import { portraitFor } from "../../campaign/characters/sections.ts";
import { ownEntries } from "../../campaign/library/view.ts";
import { findNotes } from "../../campaign/notebook/finding.ts";
import { viewerAt } from "../../campaign/seats/seating.ts";
import { finished } from "../steps.ts";

/** What a seat can fetch apart from its view. */
export function shelvesOf(state, seat) {
  const viewer = viewerAt(state, seat);
  return {
    notes: finished(findNotes(viewer, state.table, { search: "", from: 0, limit: Infinity })).notes,
    library: ownEntries(viewer.storyteller, state.table),
    portraits: Object.keys(state.table.portraits).flatMap((id) => portraitFor(state, seat, id) ?? []),
  };
}
