import type { getDocumentProxy } from "unpdf";
import type { Frame } from "../../../documents/styled/opened.ts";
import type { Run } from "../../../kit/styled-text.ts";
import { usualSize } from "../sizes.ts";
import { around } from "./frames.ts";
import { type Matrix, times } from "./matrix.ts";

export type PdfPage = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>["getPage"]>>;
export type Item = Extract<Awaited<ReturnType<PdfPage["getTextContent"]>>["items"][number], { str: string }>;

/** Words on one line with no wide gap among them: a line of prose, a table's cell or a label. */
export interface Piece extends Frame {
  readonly runs: readonly Run[];
  readonly text: string;
  readonly size: number;
  readonly baseline: number;
  readonly slanting?: boolean;
}

/** Long enough to be prose. */
export const isLong = ({ text }: { text: string }): boolean => text.length >= 30;

const BOLD = /bold|black|heavy|demi|[-,](?:bd|med)|cmbx|sfbx/i;
const ITALIC = /ital|obli|kursiv|slant|[-,]\w*ita?(?:MT)?$|cm(?:bx)?ti|sfti/i;
/** A list's number or bullet. */
export const MARKER = /^(?:[•◦▪■●·*–-]|(?:\d{1,3}[a-z]?|[A-Za-z])[.)])(?= |$)/;

const cleaned = (text: string) =>
  text
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize("NFKC"))
    .replace(/[\uf0b7\uf0a7]/g, "•")
    .replace(/\s+/g, " ")
    .replace(/[\p{Cc}\u200b\ufeff]/gu, "");

function pieceOf({ str, transform, width }: Item, view: Matrix, font: string): Piece {
  const [a, b, c, d, left, baseline] = times(view, transform as Matrix);
  const slanting = a <= 0 || Math.abs(b) > 0.1 * a;
  const size = Math.round(10 * (slanting ? Math.hypot(c, d) : Math.abs(d))) / 10;
  const text = cleaned(str);
  const runs = [{ text, bold: BOLD.test(font), italic: ITALIC.test(font) || (!slanting && Math.abs(c) > 0.15 * size) }];
  return {
    runs,
    text,
    size,
    baseline,
    slanting,
    left,
    right: left + width,
    top: baseline - 0.75 * size,
    bottom: baseline + 0.2 * size,
  };
}

export function joined(pieces: readonly Piece[], between: (last: Piece, next: Piece) => string): Piece {
  const runs = pieces.flatMap((piece, at) => {
    const last = pieces[at - 1];
    const gap = last ? between(last, piece) : "";
    return gap === "" ? piece.runs : [{ text: gap }, ...piece.runs];
  });
  const size = usualSize(pieces);
  const { top = 0, bottom = 0, baseline = 0, slanting } = pieces.find((piece) => piece.size === size) ?? {};
  return {
    ...around(pieces),
    top,
    bottom,
    baseline,
    size,
    slanting,
    runs,
    text: runs.map(({ text }) => text).join(""),
  };
}

/** Cuts a list wherever an element does not go with the one before. */
export function cut<Each>(
  all: readonly Each[],
  goesOn: (last: Each, next: Each, group: readonly Each[]) => boolean,
): Each[][] {
  const groups: Each[][] = [];
  for (const each of all) {
    const group = groups.at(-1) ?? [];
    const last = group.at(-1);
    if (last !== undefined && goesOn(last, each, group)) group.push(each);
    else groups.push([each]);
  }
  return groups;
}

export const onOneLine = (last: Piece, next: Piece): boolean =>
  last.slanting === next.slanting &&
  Math.abs(last.baseline - next.baseline) < 0.45 * Math.max(last.size, next.size) &&
  next.left > last.right - 0.5 * last.size;

const isDropCapital = (last: Piece, next: Piece) =>
  /^\p{Lu}$/u.test(last.text) &&
  last.size > 1.8 * next.size &&
  Math.abs(next.left - last.right) < next.size &&
  next.baseline > last.top &&
  next.top < last.bottom;

/** Justified type has the same wide gap between all of its words, where a table's gaps differ. */
function isEvenlySpaced(pieces: readonly Piece[]): boolean {
  const gaps = pieces
    .slice(1)
    .map((piece, at) => (piece.left - (pieces[at]?.right ?? 0)) / piece.size)
    .filter((gap) => gap > 0.12);
  const isEven = gaps.every((gap) => gap < 8 && Math.abs(gap - (gaps[0] ?? 0)) < 0.15);
  return gaps.length > 0 && isEven && pieces.every(({ text }) => !text.trim().includes(" "));
}

/** Evenly spaced lines are prose if they read like it, or end where prose does. */
function justifiedAmong(lines: readonly (readonly Piece[])[]): Set<readonly Piece[]> {
  const even = lines.filter(isEvenlySpaced);
  const wordy = even.filter((line) => line.length > 2 && line.some(({ text }) => /^\p{Ll}{2}/u.test(text)));
  const edges = [...wordy, ...lines.filter((line) => line.slice(-1).some(isLong))].map((line) => around(line).right);
  const isFlush = (line: readonly Piece[]) => edges.some((edge) => Math.abs(edge - around(line).right) < 0.5);
  return new Set([...wordy, ...even.filter(isFlush)]);
}

/** A drop capital may be drawn at any time, and belongs before the first line that is beside it. */
function withCapitalsInPlace(words: readonly Piece[]): Piece[] {
  const large = words.filter(({ text, size }) => text.length === 1 && size > 15).slice(0, 20);
  const leads = new Map(large.map((capital) => [words.find((word) => isDropCapital(capital, word)), capital]));
  leads.delete(undefined);
  const moved = new Set(leads.values());
  return words.flatMap((word) => (moved.has(word) ? [] : [leads.get(word) ?? [], word].flat()));
}

/** A page's pieces, in the order in which they are drawn. */
export function piecesOf(items: readonly Item[], view: Matrix, fontOf: (id: string) => string): Piece[] {
  const words: Piece[] = [];
  const seen = new Set<string>();
  for (const item of items) {
    const word = pieceOf(item, view, fontOf(item.fontName));
    // A shadow or an outline is the same words again.
    const key = `${word.text} ${Math.round(word.left / 2)} ${Math.round(word.baseline / 2)}`;
    if (word.text.trim() !== "" && word.size > 0 && !(word.text.length > 1 && seen.has(key))) words.push(word);
    seen.add(key);
  }
  const gapOf = (last: Piece, next: Piece) => (next.left - last.right) / Math.max(last.size, next.size);
  const space = (last: Piece, next: Piece) => (gapOf(last, next) > 0.12 && !isDropCapital(last, next) ? " " : "");
  const lines = cut(withCapitalsInPlace(words), (last, next) => onOneLine(last, next) || isDropCapital(last, next));
  const justified = justifiedAmong(lines);
  return lines.flatMap((line) => {
    const isNear = (last: Piece, next: Piece) =>
      justified.has(line) ||
      gapOf(last, next) < (last === line[0] && MARKER.exec(last.text)?.[0] === last.text ? 4 : 0.75);
    return cut(line, isNear).map((group) => joined(group, space));
  });
}
