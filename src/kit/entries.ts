import type { CardView } from "./card-view.ts";

/** Dice rolled in a post, and where in its text they stand. */
export interface InlineRoll {
  readonly start: number;
  readonly end: number;
  readonly total: number;
  readonly label?: string;
  readonly working: string;
  readonly source?: string;
}

/** For the file of a picture in a post. */
export const MOST_POSTED_BYTES = 25_000_000;

export interface Post {
  readonly voice: "narration" | "character" | "player";
  /** The name that it is spoken under. */
  readonly speaker: string;
  readonly text: string;
  readonly rolls: readonly InlineRoll[];
  /** The seat that wrote it. */
  readonly author: string;
  /** The id of its picture, which is fetched apart. A deleted post has lost it. */
  readonly picture?: string;
  /** It is the last evening's recap. */
  readonly recap?: true;
  /** When it was last edited, in ISO 8601. */
  readonly edited?: string;
  /** Its words are gone, and only its dice are left in the text. */
  readonly deleted?: true;
}

/** What takes the place of a post's words, in every reading of it. */
export type Revision = { readonly id: string } & Pick<Post, "text" | "rolls" | "edited" | "deleted">;

export const entryKinds = ["narration", "character", "player", "card"] as const;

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
  /** The id of the scene that it is part of. */
  readonly thread?: string;
  /** For what is not public: the names of the players who can read it. */
  readonly only?: readonly string[];
  /** It is no secret, and has `only` because the party was split. */
  readonly apart?: true;
  /** It belongs to the table and not to play, so no rewind strikes it. */
  readonly lasting: boolean;
  readonly struck?: true;
} & (({ readonly kind: "post" } & Post) | ({ readonly kind: "card" } & CardView));

export const kindOf = (entry: Entry): (typeof entryKinds)[number] => (entry.kind === "post" ? entry.voice : "card");

export function wordsOfCard({ title, badge, rolls, outcomes, notes, rows = [] }: CardView): string {
  const names = [...rolls, ...outcomes].map(({ who }) => who);
  return [title, badge?.text ?? "", ...names, ...notes, ...rows.map(({ label, text }) => `${label} ${text}`)].join(
    "\n",
  );
}

/** The words that search finds an entry by. */
export const wordsOf = (entry: Entry): string =>
  entry.kind === "post" ? `${entry.speaker}\n${entry.text}` : wordsOfCard(entry);

export const correctionKey = (entry: string, outcome: number): string => `${entry}:${outcome}`;

export const offerKey = (entry: string, offer: number): string => `${entry}/${offer}`;
