import { put, without } from "../../kit/keyed.ts";
import type { Evolvers } from "../engine/state.ts";
import type { LibraryEntry } from "./state.ts";

export type LibraryEvent =
  | { type: "shelved"; entry: LibraryEntry }
  | { type: "restocked"; entries: readonly LibraryEntry[]; replaced: readonly string[] }
  | { type: "unshelved"; entry: string };

export const libraryEvolvers: Evolvers<LibraryEvent> = {
  shelved: ({ table }, { entry }) => ({ table: { library: put(table.library, entry.id, entry) } }),
  restocked({ table }, event) {
    const replaced = new Set(event.replaced);
    const entries = [...Object.values(table.library).filter(({ id }) => !replaced.has(id)), ...event.entries];
    return { table: { library: Object.fromEntries(entries.map((entry) => [entry.id, entry])) } };
  },
  unshelved: ({ table }, { entry }) => ({ table: { library: without(table.library, entry) } }),
};
