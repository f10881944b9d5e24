import { type RefObject, useEffect } from "react";
import { useTable } from "../../kit/ui/table/context.ts";
import { useLive } from "../table/use-live.ts";
import { inSight } from "./use-following.ts";

const LOOK_EVERY = 1_500;

/** Tells the server how far the seat has read, so that any of its devices can open there. */
export function useBookmark(scroller: RefObject<HTMLElement | null>): void {
  const { status } = useTable();
  const { connection } = useLive();
  useEffect(() => {
    if (status !== "live") return;
    let marked: string | undefined;
    function mark() {
      const entry = scroller.current && !document.hidden ? inSight(scroller.current).at(-1)?.dataset.entry : undefined;
      if (entry === undefined || entry === marked) return;
      marked = entry;
      connection.call("/bookmark", { entry }).catch(() => (marked = undefined));
    }
    mark();
    const timer = setInterval(mark, LOOK_EVERY);
    return () => clearInterval(timer);
  }, [connection, scroller, status]);
}
