import { type Entry, kindOf } from "../../kit/entries.ts";

/** In milliseconds. Entries that are further apart than this came of different choices. */
const PAUSE = 1_500;
const MOST = 16;

/** What came of the last choice. It reaches back to some narration, so that a stray notice does not blank it. */
export function lastPassage(entries: readonly Entry[]): Entry[] {
  // Narration outlasts a rewind, but it is no longer what is happening.
  const rewound = entries.findLastIndex(
    (entry) => entry.kind !== "post" && entry.icon === "undo" && entry.rule === "last-word",
  );
  const recent = entries.filter(({ struck }, index) => !struck && index >= rewound).slice(-MOST);
  const told = recent.findLastIndex(
    (entry) => kindOf(entry) !== "player" && (entry.kind === "post" || entry.style !== "notice"),
  );
  const start = recent.findLastIndex(
    ({ at }, index) => index <= told && Date.parse(at) - Date.parse(recent[index - 1]?.at ?? at) > PAUSE,
  );
  const passage = recent.slice(Math.max(0, start));
  // The screen says where the party is, and whoever chose knows what they chose.
  const first = passage.findIndex(
    (entry) =>
      entry.kind === "post" || (entry.style !== "heading" && (entry.style !== "notice" || entry.icon !== "person")),
  );
  return first < 0 ? [] : passage.slice(first);
}
