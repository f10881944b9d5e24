import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { Entry } from "../../kit/entries.ts";
import { useTable } from "../../kit/ui/table/context.ts";
import { useLive } from "../table/use-live.ts";
import { readingOf } from "./round.tsx";
import { inRounds } from "./rounds.ts";
import { spoken, spokenRound } from "./spoken.ts";

/** Long enough for a screen reader to take a line, which it then reads in its own time. */
const KEPT_FOR = 5_000;

const storyIsRead = () =>
  Boolean(document.querySelector<HTMLElement>('[role="log"][aria-live="polite"]')?.offsetParent);

/** The story reads itself out while its end is in sight. This speaks for it from anywhere else, and for all its rounds. */
export function Announcer() {
  const table = useTable();
  const { connection } = useLive();
  const [lines, setLines] = useState<readonly { id: number; text: string }[]>([]);
  const count = useRef(0);
  const say = useEffectEvent((texts: readonly string[]) => {
    if (texts.length === 0) return;
    const added = texts.map((text) => ({ id: count.current++, text }));
    setLines((before) => [...before, ...added]);
    setTimeout(() => setLines((now) => now.filter((line) => !added.includes(line))), KEPT_FOR);
  });

  const hear = useEffectEvent((entries: readonly Entry[]) => {
    const read = storyIsRead();
    say(
      inRounds(entries).flatMap((item) => {
        if (item.kind === "round") return spokenRound(item, readingOf(table));
        // A notice is the table's housekeeping, and can wait until the story is read.
        return read || (item.kind === "card" && item.style === "notice") ? [] : spoken(item);
      }),
    );
  });
  useEffect(() => connection.onEntries((entries) => hear(entries)), [connection]);

  const [turn] = table.view.campaign.waiting.yours;
  useEffect(() => {
    // After the results that came with it.
    const timer = setTimeout(() =>
      say(turn === undefined || storyIsRead() ? [] : [`The story waits for you: ${turn}.`]),
    );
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
