import type { CardView } from "../kernel/card-view.ts";

/** Dice rolled in a post, and where in its text they stand. */
export interface InlineRoll {
  readonly start: number;
  readonly end: number;
  readonly total: number;
  readonly label?: string;
  readonly working: string;
}

export interface Post {
  readonly voice: "narration" | "character" | "player";
  /** The name that it is spoken under. */
  readonly speaker: string;
  readonly text: string;
  readonly rolls: readonly InlineRoll[];
}

/** One item of one seat's journal. Its id is random, and serves as a cursor. */
export type Entry = {
  readonly id: string;
  /** When it was written, in ISO 8601. */
  readonly at: string;
  /** The game time, and the name of the seat whose command wrote it. */
  readonly time: number;
  readonly by: string;
  /** The name of its scene, while the party is split or the scene is only prepared. */
  readonly scene?: string;
  /** For what is not public: the names of the players who can read it. */
  readonly only?: readonly string[];
  /** It belongs to the table and not to play, so no rewind strikes it. */
  readonly lasting: boolean;
  readonly struck?: true;
} & (({ readonly kind: "post" } & Post) | ({ readonly kind: "card" } & CardView));

/** The words that search finds an entry by. */
export function wordsOf(entry: Entry): string {
  if (entry.kind === "post") return `${entry.speaker}\n${entry.text}`;
  const names = [...entry.rolls, ...entry.outcomes].map(({ who }) => who);
  const rows = entry.rows?.map(({ label, text }) => `${label} ${text}`) ?? [];
  return [entry.title, entry.badge?.text ?? "", ...names, ...entry.notes, ...rows].join("\n");
}

export const correctionKey = (entry: string, outcome: number): string => `${entry}:${outcome}`;
