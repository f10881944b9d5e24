import { ArrowDown } from "lucide-react";
import type { MouseEvent, ReactNode } from "react";
import { classes } from "../../kit/ui/classes.ts";
import { useTable } from "../../kit/ui/table/context.ts";
import { complain } from "../../kit/ui/toasts.tsx";
import { AdventureInStory } from "../adventure/in-story.tsx";
import { LastTime } from "../notes/last-time.tsx";
import { useLive } from "../table/use-live.ts";
import { Composer } from "./composer.tsx";
import { Entries } from "./entries.tsx";
import { Missed } from "./missed.tsx";
import { NextStep } from "./next-step.tsx";
import { Prompts } from "./prompts.tsx";
import styles from "./story-pane.module.css";
import { useBookmark } from "./use-bookmark.ts";
import { useFollowing } from "./use-following.ts";

/** Its children sit above the composer. */
export function StoryPane({ children }: { children: ReactNode }) {
  const { view, me, magic } = useTable();
  const { connection, entries, before, after, unread, sought } = useLive();
  const { scroller, content, following, follow, followNext, pageDown } = useFollowing();
  useBookmark(scroller);
  // Whoever answers the story wants to see what comes of it.
  const onAnswer = ({ target }: MouseEvent) => {
    if (view.adventure.play && (target as Element).closest("button:not([aria-haspopup])")) followNext();
  };
  return (
    <section className={styles.story} data-part="story-pane" aria-label="Story">
      <Missed scroller={scroller} />
      <div
        ref={scroller}
        className={styles.scroller}
        data-part="story"
        tabIndex={0}
        role="group"
        aria-label="The story so far"
      >
        <div ref={content} className={styles.entries}>
          {before !== null && (
            <button className="quiet" onClick={() => void connection.reader.older().catch(complain)}>
              Show earlier
            </button>
          )}
          {/* Earlier entries are not news, so it is silent once the reader scrolls back to fetch them. */}
          <div role="log" aria-label="Entries" aria-live={following ? "polite" : "off"} className="stack">
            <Entries {...{ entries, before, after, unread, sought }} />
          </div>
          {after === null ? (
            <>
              <LastTime />
              <div className="stack" onClick={onAnswer}>
                <AdventureInStory />
                <NextStep />
                <Prompts />
                {magic && <magic.Prompts />}
              </div>
            </>
          ) : (
            <button className="quiet" onClick={() => void connection.reader.newer().catch(complain)}>
              Show later
            </button>
          )}
        </div>
      </div>
      <div className={styles.dock}>
        {!following && (
          <button className={classes("chip", styles.latest)} onClick={pageDown ?? follow}>
            <ArrowDown /> {pageDown ? "Read on" : "Latest"}
          </button>
        )}
        {children}
        {me.role !== "spectator" && <Composer onPosted={follow} />}
      </div>
    </section>
  );
}
