import { useCallback, useLayoutEffect, useRef } from "react";
import { useTable } from "../../kit/ui/table/context.ts";
import { useLive } from "../table/use-live.ts";

/** Entries that come closer together than this are one passage. */
const PAUSE = 1_500;

/** An adventure tells a screenful at a time. This keeps the entry where the newest telling begins. */
export function usePassage() {
  const { view, storyteller } = useTable();
  const { entries } = useLive();
  const { play } = view.adventure;
  const gathering = play?.place === undefined;
  // A Storyteller has read each step before taking it, and wants the next in sight.
  const wanted = play !== undefined && (!storyteller || gathering);
  const start = useRef<string>(undefined);
  const last = useRef<{ id?: string; at: number }>({ at: 0 });

  useLayoutEffect(() => {
    const { id: known, at } = last.current;
    const id = entries.at(-1)?.id;
    if (!wanted) start.current = undefined;
    if (id === known) return;
    last.current = { id, at: Date.now() };
    const index = entries.findIndex((entry) => entry.id === known);
    const opening = () => entries.findLast((entry) => entry.kind !== "post" && entry.style === "heading");
    if (!wanted) return;
    if (index < 0) start.current = gathering ? opening()?.id : undefined;
    else if (Date.now() - at > PAUSE) start.current = entries[index + 1]?.id;
  }, [entries, wanted, gathering]);

  /** Whatever comes next is a new passage. */
  const turnPage = useCallback(() => {
    start.current = undefined;
    last.current.at = 0;
  }, []);
  return { start, turnPage };
}
