import { useState } from "react";
import type { JournalPage } from "../../campaign/protocol.ts";
import { timeText } from "../../kit/calendar.ts";
import { Loading } from "../../kit/ui/loading.tsx";
import { useTable } from "../../kit/ui/table/context.ts";
import { useLoaded } from "../../kit/ui/use-loaded.ts";
import { EntryItem } from "../story/entry.tsx";
import { written } from "../story/post.tsx";
import { useLive } from "../table/use-live.ts";
import styles from "./history.module.css";

const PAGE = 30;

/** Who changed a sheet, and when, newest first. Each page ends by offering the one before it. */
export function History({ character, before = "" }: { character: string; before?: string }) {
  const { view } = useTable();
  const { connection } = useLive();
  const [older, setOlder] = useState<string>();
  const path = `/journal?about=${character}&limit=${PAGE}&before=${before}`;
  const { value: page, error } = useLoaded(["history", path], () => connection.call<JournalPage>(path));
  if (!page) return <Loading error={error} />;
  if (page.entries.length === 0) return <p className="empty">Nothing has changed on this sheet yet.</p>;
  return (
    <>
      <ul className={styles.history}>
        {page.entries.toReversed().map((entry) => (
          <li key={entry.id}>
            <small className="block">
              <b>{entry.by}</b>, {written(entry.at)}
              <span className="block">In the story: {timeText(entry.time, view.campaign.table.months)}</span>
            </small>
            <EntryItem entry={entry} still />
          </li>
        ))}
      </ul>
      {older !== undefined && <History character={character} before={older} />}
      {older === undefined && page.before !== null && (
        <button className="quiet" onClick={() => setOlder(page.before ?? undefined)}>
          Show earlier
        </button>
      )}
    </>
  );
}
