import type { Frame } from "../../../documents/styled/opened.ts";
import { abreast, holds, stacked } from "./frames.ts";
import { cut, isLong, onOneLine, type Piece } from "./pieces.ts";

export const isKey = ({ text }: Piece): boolean => /^(?:[A-Z]{0,2}\d{1,3}[a-z]?\.?|[A-Z])$/.test(text);

/** What is printed on a map: its numbers, and where it has some, its other short labels. */
export function labelsOn(picture: Frame, pieces: readonly Piece[], body: number): Piece[] {
  const isOfProse = (last: Piece, next: Piece) =>
    onOneLine(last, next)
      ? next.left - last.right < 3 * last.size
      : isLong(last) && stacked(last, next) && Math.abs(next.top - last.bottom) < last.size;
  const loose = cut(pieces, isOfProse)
    .filter((group) => !group.some(isLong))
    .flat();
  const labels = loose.filter((piece) => holds(picture, piece, piece.size));
  return labels.filter(isKey).length < 2
    ? labels.filter(isKey)
    : labels.filter((piece) => isKey(piece) || piece.size < 1.3 * body);
}

const PAGE_NUMBER = /^[-–—[( ]*(?:page |p\. ?)?(?:\d{1,4}|[ivx]{1,5})(?: ?(?:of|\/) ?\d+)?[-–—\]) ]*$/i;
const MARGIN = 0.13;

interface Sheet {
  readonly frame: Frame;
  readonly pieces: readonly Piece[];
}

/** The one or two lines at a page's head or foot that stand clear of the rest. */
function outermost({ frame, pieces }: Sheet, end: "head" | "foot"): Piece[] {
  const depth = (piece: Piece) => (end === "head" ? piece.top : frame.bottom - piece.bottom);
  const lines = cut(
    pieces.toSorted((a, b) => depth(a) - depth(b)),
    abreast,
  );
  const count = [1, 2].findLast((at) => {
    const [last, next] = [lines[at - 1]?.at(-1), lines[at]?.[0]];
    return last && depth(last) < MARGIN * frame.bottom && (!next || depth(next) - depth(last) > 1.7 * last.size);
  });
  return lines.slice(0, count ?? 0).flat();
}

/** Running heads and page numbers: at a height where the pages mostly repeat themselves. */
export function runningHeads(sheets: readonly Sheet[], body: number): Set<Piece> {
  const heightOf = ({ baseline }: Piece) => Math.round(baseline / 3);
  const wordsOf = (piece: Piece) => `${heightOf(piece)} ${piece.text.replace(/\d+/g, "").trim()}`;
  const tally = <Key>(keys: readonly Key[]) =>
    keys.reduce((counts, key) => counts.set(key, (counts.get(key) ?? 0) + 1), new Map<Key, number>());
  const edges = sheets.map((sheet) => [...outermost(sheet, "head"), ...outermost(sheet, "foot")]);
  const repeats = tally(edges.flatMap((edge) => [...new Set(edge.map(wordsOf))]));
  const isRepeated = (piece: Piece) => PAGE_NUMBER.test(piece.text) || (repeats.get(wordsOf(piece)) ?? 0) > 1;
  const used = tally(sheets.flatMap(({ pieces }) => [...new Set(pieces.map(heightOf))]));
  const repeated = tally(edges.flatMap((edge) => [...new Set(edge.filter(isRepeated).map(heightOf))]));
  const isRunning = (piece: Piece) =>
    (repeated.get(heightOf(piece)) ?? 0) > 0.5 * (used.get(heightOf(piece)) ?? 0) &&
    (isRepeated(piece) || piece.size < 1.3 * body);
  return new Set(edges.flat().filter(isRunning));
}
