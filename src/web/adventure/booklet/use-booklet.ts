import type { Booklet } from "../../../campaign/protocol.ts";
import type { Adventure } from "../../../documents/adventures/format.ts";
import { nameKey } from "../../../kit/spelling.ts";
import { uuid } from "../../../kit/ui/api.ts";
import { useTable } from "../../../kit/ui/table/context.ts";
import { useCached } from "../../../kit/ui/use-loaded.ts";
import { usePlay } from "../use-play.ts";
import { type Shelved, useShownId, useTurning } from "../use-shelf.ts";

/** A booklet with its flaws. `fresh` is false while a newer edition is on its way. */
export function useBooklet({ id, edition }: Shelved) {
  const { view, call } = useTable();
  // The library decides which links are broken.
  const { value, error } = useCached(["booklet", id, edition, view.editions.library], async () => ({
    id,
    edition,
    booklet: await call<Booklet>(`/adventure?booklet=${id}`),
  }));
  return { booklet: value?.id === id ? value.booklet : undefined, fresh: value?.edition === edition, error };
}

/** Puts an adventure in the booklet that is shown, in place of what is there. */
export function useShelving(): (what: { adventure: Adventure }) => Promise<unknown> {
  const { call } = useTable();
  const booklet = useShownId();
  return (what) => call("/adventure", { id: uuid(), booklet, ...what });
}

/** Adds another booklet, and turns to one of its pages. */
export function useAdding(): (what: { adventure: Adventure } | { shipped: string }, path?: string) => Promise<void> {
  const { call } = useTable();
  const turn = useTurning();
  return async (what, path = "") => {
    const booklet = uuid();
    await call("/adventure", { id: uuid(), add: true, booklet, ...what });
    turn(booklet, path);
  };
}

export function useMarked(): (name: string) => boolean {
  const { marks = [] } = useTable().view.adventure.booklet ?? {};
  const play = usePlay();
  return (name) => play !== undefined && marks.includes(nameKey(name));
}
