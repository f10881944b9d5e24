import type { Entry } from "../../kit/entries.ts";
import { messageOf } from "../../kit/ui/api.ts";
import { classes } from "../../kit/ui/classes.ts";
import type { AnyCommand } from "../../kit/ui/table/commands.ts";
import { useLoaded } from "../../kit/ui/use-loaded.ts";
import { useSettled } from "../../kit/ui/use-settled.ts";
import { EntryItem } from "../story/entry.tsx";
import { useLive } from "../table/use-live.ts";
import styles from "./foresight.module.css";

function attempt(command: () => AnyCommand): string {
  try {
    return JSON.stringify(command());
  } catch (error) {
    return JSON.stringify({ problem: messageOf(error) });
  }
}

/** What passing the time would do. Nothing is rolled, and nothing is kept. */
export function Foresight({ command }: { command: () => AnyCommand }) {
  const { connection, entries } = useLive();
  const asked = useSettled(attempt(command));
  const { value, error } = useLoaded(["preview", asked, entries.length], async () => {
    const request = JSON.parse(asked) as { problem?: string };
    if (request.problem !== undefined) throw new Error(request.problem);
    return connection.call<{ entries: Entry[] }>("/preview", request);
  });
  return (
    <section className={classes("stack tight", styles.foresight)} aria-label="What will happen" aria-live="polite">
      <h3 className="label">What will happen</h3>
      {error !== undefined && <p className="muted">{error}</p>}
      {error === undefined &&
        value?.entries
          .filter((entry) => entry.kind === "card" && entry.style === "card")
          .map((entry, index) => <EntryItem key={index} entry={entry} still />)}
    </section>
  );
}
