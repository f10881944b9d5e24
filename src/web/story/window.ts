import type { JournalPage, LiveMessage } from "../../campaign/protocol.ts";
import type { Entry } from "../../kit/entries.ts";

/** However long the story, the page holds no more of it than this. */
export const MOST_HELD = 300;
/** With fewer entries above the screen, the page would fetch them again at once. */
const ABOVE_THE_READER = 30;

/** The stretch of the story that the page holds. */
export interface Window {
  readonly entries: readonly Entry[];
  /** The cursors for older and newer entries, where there are any. */
  readonly before: string | null;
  readonly after: string | null;
}

export type Update = LiveMessage & { type: "update" };

export const windowOf = ({ entries, before, after = null }: JournalPage): Window => ({ entries, before, after });

function keepingNewest(window: Window): Window {
  if (window.entries.length <= MOST_HELD) return window;
  const entries = window.entries.slice(-MOST_HELD);
  return { ...window, entries, before: entries[0]?.id ?? null };
}

function keepingOldest(window: Window): Window {
  if (window.entries.length <= MOST_HELD) return window;
  const entries = window.entries.slice(0, MOST_HELD);
  return { ...window, entries, after: entries.at(-1)?.id ?? null };
}

export const withOlder = (window: Window, { entries, before }: JournalPage): Window =>
  keepingOldest({ ...window, entries: [...entries, ...window.entries], before });

export const withNewer = (window: Window, { entries, after = null }: JournalPage): Window =>
  keepingNewest({ ...window, entries: [...window.entries, ...entries], after });

/** Where the reader is: at the end and staying there, or else with this entry at the top of the screen. */
export interface Place {
  readonly following: boolean;
  readonly top?: string;
}

/** The oldest entries make room. Only a reader who is among those lets go of the end instead, and so of the prompts. */
export function withUpdate(window: Window, update: Update, { following, top }: Place): Window {
  if (update.entries.length + update.struck.length + update.revised.length === 0) return window;
  const known = new Set(window.entries.map(({ id }) => id));
  const struck = new Set(update.struck);
  const changed = window.entries.map((entry) => {
    if (struck.has(entry.id)) return { ...entry, struck: true as const };
    if (entry.kind === "card") return entry;
    const revision = update.revised.find(({ id }) => id === entry.id);
    return revision ? { ...entry, ...revision } : entry;
  });
  const added = window.after === null ? update.entries.filter(({ id }) => !known.has(id)) : [];
  const entries = [...changed, ...added];
  const spared = entries.findIndex(({ id }) => id === top) - ABOVE_THE_READER >= entries.length - MOST_HELD;
  return (following || spared ? keepingNewest : keepingOldest)({ ...window, entries });
}
