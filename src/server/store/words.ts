import { type Entry, wordsOf } from "../../kit/entries.ts";
import { searchable } from "../../kit/search.ts";

// Text is cut into words here, and each database only parts them at spaces, so that both find the same.

/** These scripts put no spaces between words, or join small words to the front of others. */
const JOINED = [
  "Han",
  "Hiragana",
  "Katakana",
  "Hangul",
  "Thai",
  "Lao",
  "Khmer",
  "Myanmar",
  "Tibetan",
  "Arabic",
  "Hebrew",
]
  .map((script) => String.raw`\p{sc=${script}}`)
  .join("");
const LETTER = String.raw`[\p{L}\p{M}\p{N}]`;
const PIECE = new RegExp(
  String.raw`((?:(?=${LETTER})[${JOINED}ー])+)|[\p{L}\p{N}](?:(?![${JOINED}])${LETTER}){0,99}`,
  "gu",
);

interface Piece {
  readonly words: readonly string[];
  readonly joined: boolean;
}

/** A word may begin anywhere in joined text, so each letter is filed with the next. A dictionary would not know the names. */
function piecesOf(text: string): Piece[] {
  return Array.from(searchable(text).matchAll(PIECE), ([word, joined]) => {
    if (joined === undefined) return { words: [word], joined: false };
    const letters = Array.from(joined);
    return { words: letters.map((letter, place) => letter + (letters[place + 1] ?? "")), joined: true };
  });
}

/** The journal's `words` column. */
export const filedWords = (entry: Entry): string =>
  piecesOf(wordsOf(entry))
    .flatMap(({ words }) => words)
    .join(" ");

/** What to find. The index finds `words` and `beginnings`, and each of `rows` must then be in the `words` column. */
export interface Search {
  readonly words: readonly string[];
  readonly beginnings: readonly string[];
  readonly rows: readonly string[];
}

/** Words in a row. If it is `open`, the last may go on. */
function rowOf(all: readonly string[], open: boolean): Search {
  return {
    words: open ? all.slice(0, -1) : all,
    // The end of longer joined text is in the pair before it, and a beginning is slow to find.
    beginnings: open && all.length === 1 ? all : [],
    rows: all.length > 1 ? [` ${all.join(" ")}${open ? "" : " "}`] : [],
  };
}

/** For entries with the beginning of each of the typed words, and the whole of the name. */
export function searchFor(typed: string, name: string): Search | undefined {
  const named = piecesOf(name);
  const parts = [
    ...piecesOf(typed).map(({ words }) => rowOf(words, true)),
    rowOf(
      named.flatMap(({ words }) => words),
      named.at(-1)?.joined ?? false,
    ),
  ];
  const all = (key: keyof Search) => [...new Set(parts.flatMap((part) => part[key]))];
  const search = { words: all("words"), beginnings: all("beginnings"), rows: all("rows") };
  return search.words.length + search.beginnings.length > 0 ? search : undefined;
}
