import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { Entry } from "../../kit/entries.ts";
import { useTable } from "../../kit/ui/table/context.ts";
import { useLive } from "../table/use-live.ts";
import { spoken } from "./spoken.ts";

/** Long enough for a screen reader to take a line, which it then reads in its own time. */
const KEPT_FOR = 5_000;

/** The story reads itself out while its end is in sight. This speaks for it from any other screen or tab. */
export function Announcer() {
  const { view } = useTable();
  const { connection } = useLive();
  const [lines, setLines] = useState<readonly { id: number; text: string }[]>([]);
  const count = useRef(0);
  const say = useEffectEvent((texts: readonly string[]) => {
    if (texts.length === 0 || document.querySelector<HTMLElement>('[role="log"][aria-live="polite"]')?.offsetParent)
      return;
    const added = texts.map((text) => ({ id: count.current++, text }));
    setLines((before) => [...before, ...added]);
    setTimeout(() => setLines((now) => now.filter((line) => !added.includes(line))), KEPT_FOR);
  });

  useEffect(() => {
    // A notice is the table's housekeeping, and can wait until the story is read.
    const isNews = (entry: Entry) => entry.kind === "post" || entry.style !== "notice";
    return connection.onEntries((entries) => say(entries.filter(isNews).map(spoken)));
  }, [connection]);

  const [turn] = view.campaign.waiting.yours;
  useEffect(() => {
    // After the results that came with it.
    const timer = setTimeout(() => say(turn === undefined ? [] : [`The story waits for you: ${turn}.`]));
    return () => clearTimeout(timer);
  }, [turn]);

  return (
    <div className="spoken" aria-live="polite">
      {lines.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
