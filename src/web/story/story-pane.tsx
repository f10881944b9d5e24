import { ArrowDown } from "lucide-react";
import { LastTime } from "../notes/last-time.tsx";
import { PartyBanner } from "../party/party-banner.tsx";
import { useTable } from "../table/context.ts";
import { complain } from "../ui/toasts.tsx";
import { Composer } from "./composer.tsx";
import { EntryItem } from "./entry.tsx";
import { NextStep } from "./next-step.tsx";
import type { Outbox } from "./outbox.ts";
import { Prompts } from "./prompts.tsx";
import { useFollowing } from "./use-following.ts";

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
          <LastTime />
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
        <PartyBanner />
        {screens.Banner && <screens.Banner />}
        {me.role !== "spectator" && <Composer outbox={outbox} onPosted={follow} />}
      </div>
    </section>
  );
}
