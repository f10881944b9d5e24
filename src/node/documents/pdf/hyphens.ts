import type { Run } from "../../../kit/styled-text.ts";
import type { Piece } from "./pieces.ts";

const BROKEN = /(\p{L}+)[-\u2010\u00ad]$/u;
const PREFIX = /^(?:half|self|well|ill|non|one|two|three|four|five|six|seven|eight|nine|twenty|thirty)$/;

/** Joins wrapped lines. Whether a hyphen belongs to its word is told by how the document spells it elsewhere. */
export function unwrapper(all: readonly Piece[]): (lines: readonly Piece[]) => Run[] {
  const words = new Set<string>();
  const halves = (last: Piece, next?: Piece) =>
    [
      BROKEN.exec(last.text.slice(-40))?.[1]?.toLowerCase(),
      /^\p{L}+/u.exec(next?.text ?? "")?.[0].toLowerCase(),
    ] as const;
  all.forEach((piece, at) => {
    const found = piece.text.toLowerCase().match(/\p{L}+(?:-\p{L}+)*/gu) ?? [];
    const last = all[at - 1];
    for (const word of found.slice(last && halves(last)[0] ? 1 : 0, halves(piece)[0] ? -1 : undefined)) words.add(word);
  });
  const breaks = all.map((piece, at) => halves(piece, all[at + 1])).filter(([head, tail]) => head && tail);
  const breaksWords = breaks.length < 5 || breaks.some((both) => words.has(both.join("")));

  function keepsHyphen(head: string, tail: string): boolean {
    if (words.has(head + tail)) return false;
    const isWord = (half: string) => half.length > 3 && words.has(half);
    return words.has(`${head}-${tail}`) || !breaksWords || PREFIX.test(head) || (isWord(head) && isWord(tail));
  }

  return (lines) =>
    lines.flatMap((line, at) => {
      const [next, end] = [lines[at + 1], line.runs.at(-1)];
      if (!next || !end) return line.runs;
      const [head, tail] = halves(line, next);
      if (!head || !tail) return /\S[-–—/]$/.test(line.text.slice(-2)) ? line.runs : [...line.runs, { text: " " }];
      const isName = /^\p{Lu}\p{Ll}/u.test(next.text);
      const hyphen = !end.text.endsWith("\u00ad") && (isName || keepsHyphen(head, tail)) ? "-" : "";
      return [...line.runs.slice(0, -1), { ...end, text: end.text.slice(0, -1) + hyphen }];
    });
}
