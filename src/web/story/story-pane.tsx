import { ArrowDown } from "lucide-react";
import { lazy } from "react";
import { useTable } from "../table/context.ts";
import { Opener } from "../ui/dialog.tsx";
import { complain } from "../ui/toasts.tsx";
import { Composer } from "./composer.tsx";
import { EntryItem } from "./entry.tsx";
import type { Outbox } from "./outbox.ts";
import { Prompts } from "./prompts.tsx";
import { useFollowing } from "./use-following.ts";

const Invite = lazy(() => import("../seats/invite.tsx"));

export function StoryPane({ outbox }: { outbox: Outbox }) {
  const { connection, entries, before, me, screens } = useTable();
  const { scroller, content, following, follow } = useFollowing();
  return (
    <section className="story" aria-label="Story">
      <div ref={scroller} className="scroller" tabIndex={0} role="group" aria-label="The story so far">
        <div ref={content} className="entries">
          {before !== null && (
            <button className="quiet" onClick={() => void connection.fetchOlder().catch(complain)}>
              Show earlier
            </button>
          )}
          <div role="log" aria-label="Entries" className="stack">
            {entries.map((entry) => (
              <EntryItem key={entry.id} entry={entry} />
            ))}
          </div>
          <NextStep />
          <Prompts />
        </div>
      </div>
      <div className="dock">
        {!following && (
          <button className="latest chip" onClick={follow}>
            <ArrowDown /> Latest
          </button>
        )}
        {screens.Banner && <screens.Banner />}
        {me.role !== "spectator" && <Composer outbox={outbox} onPosted={follow} />}
      </div>
    </section>
  );
}

/** Says what to do, to whoever cannot play yet. */
function NextStep() {
  const { view, me, storyteller, characters, screens } = useTable();
  if (storyteller && Object.keys(view.seats).length === 1) {
    return (
      <div className="prompt stack tight">
        <h2>The table is set</h2>
        <p className="muted">Send your friends the invitation. They join with a name, and each picks a character.</p>
        <Opener className="primary" title="Invite" dialog={<Invite />}>
          Invite your friends
        </Opener>
      </div>
    );
  }
  if (me.role !== "player" || characters.some(({ player, dead }) => player === me.id && !dead)) return null;
  return (
    <div className="prompt stack tight">
      <h2>Who will you be?</h2>
      <p className="muted">You need a character to act in the story.</p>
      <Opener className="primary" title="Choose a character" wide dialog={<screens.NewCharacter />} />
    </div>
  );
}
