import { entryKey } from "../../kit/spelling.ts";
import type { Entry } from "./entry.ts";
import type { Ground, PackEntry } from "./packs.ts";

export interface LibraryChange {
  /** It is new, or it takes the place of one of the campaign's own, or it covers one of the game's. */
  readonly does: "add" | "replace" | "cover";
  readonly kind: string;
  readonly entry: Entry;
  readonly shared: boolean;
}

interface Own {
  readonly kind: string;
  readonly name: string;
  readonly shared: boolean;
}

/** What loading a pack would do to a campaign's library. Nothing hidden comes to light unless the pack says so. */
export function changesOf(
  entries: readonly PackEntry[],
  { modules, library }: Ground,
  own: readonly Own[],
): LibraryChange[] {
  const owned = new Map(own.map((each) => [entryKey(each.kind, each.name), each]));
  const known = new Set(
    Object.entries(library).flatMap(([kind, list]) => list.map(({ name }) => entryKey(kind, name))),
  );
  const secretKinds = modules.flatMap((module) => module.packs.secretKinds);
  return entries.map(({ kind, entry, hidden }) => {
    const key = entryKey(kind, entry.name);
    const old = owned.get(key);
    const shared = !(hidden ?? (secretKinds.includes(kind) || old?.shared === false));
    return { does: old ? "replace" : known.has(key) ? "cover" : "add", kind, entry, shared };
  });
}
