import type { Lore } from "../../kit/realm/lore.ts";
import { useTable } from "../../kit/ui/table/context.ts";
import { useCached } from "../../kit/ui/use-loaded.ts";

/** For the Storyteller: what realms are made from. It is large, so it comes apart from the library. */
export function useLore() {
  const { call, view, storyteller } = useTable();
  return useCached(["lore", storyteller, view.editions.library], async () =>
    storyteller ? call<Lore>("/realm/lore") : undefined,
  );
}
