import { ArrowUp, X } from "lucide-react";
import { type RefObject, useEffect } from "react";
import { complain } from "../../kit/ui/toasts.tsx";
import { useLive } from "../table/use-live.ts";
import styles from "./missed.module.css";

/** For a reader who has come back: the way to what is new, until they have seen where it begins. */
export function Missed({ scroller }: { scroller: RefObject<HTMLElement | null> }) {
  const { connection, entries, unread } = useLive();
  const { reader } = connection;
  const offered = unread !== undefined && !unread.seen;

  useEffect(() => {
    const mark = offered && scroller.current?.querySelector('[data-part="unread"]');
    if (!mark) return undefined;
    const watcher = new IntersectionObserver((seen) => seen.some((each) => each.isIntersecting) && reader.seeUnread());
    watcher.observe(mark);
    return () => watcher.disconnect();
  }, [offered, entries, reader, scroller]);

  return (
    offered && (
      <div className={styles.missed}>
        <button className="quiet" onClick={() => void reader.seek(unread.from, { missed: true }).catch(complain)}>
          <ArrowUp /> Read what you missed
        </button>
        <button className="icon" aria-label="Skip what you missed" title="Skip it" onClick={() => reader.seeUnread()}>
          <X />
        </button>
      </div>
    )
  );
}
