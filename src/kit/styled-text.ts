import { oneLine } from "./phrase.ts";
// Every kind of document is turned into this, and all readers work on it.

/** Offsets into a document's `text`. `end` is left out. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Manner {
  /** A `row` has tabs between its cells, and `noise` is a running head or a page's number. */
  readonly kind: "heading" | "paragraph" | "item" | "row" | "noise";
  /** Of a heading: 1 is the largest. */
  readonly level?: number;
  /** It is in a box, shaded, or a block quote. */
  readonly boxed?: boolean;
  /** Counted from 1, where the document has pages. */
  readonly page?: number;
}

/** A line break inside a block is only wrapping. A list's item starts with its number, if it has one. */
export interface Block extends Span, Manner {}

/** In reading order. */
export interface StyledText {
  readonly title?: string;
  readonly text: string;
  readonly blocks: readonly Block[];
  readonly bold: readonly Span[];
  readonly italic: readonly Span[];
}

export interface Run {
  readonly text: string;
  readonly bold?: boolean;
  readonly italic?: boolean;
}

/** A block, as a file's reader makes it. One that is `tight` follows the last with no blank line, as after a line break. */
export interface Paragraph extends Manner {
  readonly runs: readonly Run[];
  readonly tight?: boolean;
}

/** Runs of one style that only spaces part are one span. */
function extend(spans: Span[], text: string, start: number, before: string): void {
  const [from, to] = [start + text.length - text.trimStart().length, start + text.trimEnd().length];
  if (from >= to) return;
  const last = spans.at(-1);
  const blockStart = start - before.length;
  if (last && last.end > blockStart && before.slice(last.end - blockStart).trim() === "")
    spans[spans.length - 1] = { start: last.start, end: to };
  else spans.push({ start: from, end: to });
}

export function styledTextOf(paragraphs: readonly Paragraph[], title?: string): StyledText {
  const [blocks, bold, italic]: [Block[], Span[], Span[]] = [[], [], []];
  let text = "";
  for (const { runs, tight, ...manner } of paragraphs) {
    if (runs.every((run) => run.text.trim() === "")) continue;
    const follows = tight ?? (manner.kind === blocks.at(-1)?.kind && (manner.kind === "row" || manner.kind === "item"));
    if (text !== "") text += follows ? "\n" : "\n\n";
    let words = "";
    for (const run of runs) {
      const piece = words === "" || words.endsWith(" ") ? run.text.replace(/^[ \n]+/, "") : run.text;
      if (run.bold) extend(bold, piece, text.length + words.length, words);
      if (run.italic) extend(italic, piece, text.length + words.length, words);
      words += piece;
    }
    blocks.push({ ...manner, start: text.length, end: text.length + words.trimEnd().length });
    text += words.trimEnd();
  }
  return { ...(title !== undefined && { title }), text, blocks, bold, italic };
}

/** The place of the first of some spans, in order, that ends after an offset. */
export function firstAfter(spans: readonly Span[], offset: number): number {
  let [low, high] = [0, spans.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((spans[middle]?.end ?? 0) <= offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Those of some spans, in order, that overlap another. */
export function overlapping<Each extends Span>(spans: readonly Each[], { start, end }: Span): Each[] {
  const from = firstAfter(spans, start);
  let to = from;
  while ((spans[to]?.start ?? Infinity) < end) to++;
  return spans.slice(from, to);
}

/** A span's words, on one line. */
export const wordsIn = ({ text }: Pick<StyledText, "text">, { start, end }: Span): string =>
  oneLine(text.slice(start, end));

export const meets = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;
