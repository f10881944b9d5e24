import { canReadEntry } from "./entries.ts";
import { listing } from "../engine/projection/section.ts";

export const librarySection = listing({
  from: ({ state }) => state.table.library,
  shown: ({ viewer }, entry) => canReadEntry(viewer.storyteller, entry),
  build: (_, { id, kind, entry, shared }) => ({ id, kind, name: entry.name, shared }),
});
