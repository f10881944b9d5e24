import { useQueryClient } from "@tanstack/react-query";
import type { NotesPage } from "../../campaign/protocol.ts";
import type { PageKind } from "../../kit/page-kinds.ts";
import { Refused } from "../../kit/refusal.ts";
import { useTable } from "../../kit/ui/table/context.ts";
import { useCached, useLoaded } from "../../kit/ui/use-loaded.ts";
import type { NoteTitle, NoteView } from "../../kit/view.ts";

export const NOTES_A_PAGE = 20;

/** The first `pages` of the notes that match. */
export function useNotes(search: string, kind: PageKind | undefined, pages: number) {
  const { call, view } = useTable();
  const cache = useQueryClient();
  const pageAt = (page: number) => {
    const wanted = { search, ...(kind && { kind }), from: String(page * NOTES_A_PAGE), limit: String(NOTES_A_PAGE) };
    const path = `/notes?${new URLSearchParams(wanted).toString()}`;
    const queryFn = () => call<NotesPage>(path);
    return cache.query({ queryKey: [path, view.editions.notes], queryFn, staleTime: Infinity, retry: false });
  };
  return useLoaded(["notes", view.editions.notes, search, kind, pages], async (): Promise<NotesPage> => {
    const read = await Promise.all(Array.from({ length: pages }, (_, page) => pageAt(page)));
    // A note that is written meanwhile pushes another from one page to the next.
    const notes = new Map(read.flatMap((page) => page.notes.map((note) => [note.id, note] as const)));
    return { found: 0, all: 0, ...read[0], notes: [...notes.values()] };
  });
}

/** Null if the seat can read no such note. */
export function useNote(id: string): { value?: NoteView | null; error?: string } {
  const { call, view } = useTable();
  const { value, error } = useCached(["note", id, view.editions.notes], async () => ({
    id,
    note: await call<NoteView>(`/notes/${encodeURIComponent(id)}`).catch((failure: unknown) => {
      if (failure instanceof Refused && ["not-found", "invalid"].includes(failure.code)) return null;
      throw failure;
    }),
  }));
  return { value: value?.id === id ? value.note : undefined, error };
}

/** They are fetched only once something that is `wanted` on screen needs them. */
export function useNoteTitles(wanted: boolean, kind?: PageKind): readonly NoteTitle[] {
  const { call, view } = useTable();
  const edition = wanted ? view.editions.notes : 0;
  const path = kind ? `/note-titles?kind=${kind}` : "/note-titles";
  const { value } = useCached([path, edition], async () =>
    edition === 0 ? [] : (await call<{ titles: readonly NoteTitle[] }>(path)).titles,
  );
  return value ?? [];
}
