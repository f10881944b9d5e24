import type { Booklet } from "../../../campaign/protocol.ts";
import type { Adventure } from "../../../documents/adventures/format.ts";
import { nameKey } from "../../../kit/spelling.ts";
import { uuid } from "../../../kit/ui/api.ts";
import { useTable } from "../../../kit/ui/table/context.ts";
import { useCached } from "../../../kit/ui/use-loaded.ts";
import { useLive } from "../../table/use-live.ts";

/** `fresh` is false while a newer edition is on its way. */
export function useBooklet() {
  const { view } = useTable();
  const { connection } = useLive();
  const edition = view.adventure.booklet?.edition;
  // The library decides which links are broken.
  const { value, error } = useCached(["booklet", edition, view.editions.library], async () => ({
    edition,
    booklet: await connection.call<Booklet>("/adventure"),
  }));
  return { booklet: value?.booklet, fresh: value?.edition === edition, error };
}

/** Puts an adventure in the booklet. */
export function useShelving(): (what: { adventure: Adventure } | { shipped: string }) => Promise<unknown> {
  const { connection } = useLive();
  return (what) => connection.call("/adventure", { id: uuid(), ...what });
}

export function useMarked(): (name: string) => boolean {
  const marks = useTable().view.adventure.booklet?.marks ?? [];
  return (name) => marks.includes(nameKey(name));
}
