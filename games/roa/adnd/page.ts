import { overlapping, type StyledText } from "../../../src/kit/styled-text.ts";
import { plainText } from "./text.ts";

/** The level of each line that is a heading, by the line's number. */
export type Headings = ReadonlyMap<number, number>;

export interface Line {
  readonly text: string;
  readonly start: number;
  readonly end: number;
  readonly level?: number;
}

const BREAK = /\r\n?|[\n\v\f\u0085\u2028\u2029]/g;
/** A short paragraph that is all bold is a heading under all others. */
const BOLD = 7;
const LONGEST_HEADING = 80;

/** A document as plain lines, without its running heads. */
export function pageOf({ text, blocks, bold }: StyledText): { text: string; headings: Headings } {
  const headings = new Map<number, number>();
  const pieces: string[] = [];
  let [line, read] = [0, 0];
  for (const block of blocks) {
    const { kind, level = 1, start, end } = block;
    const [gap, words] = [text.slice(read, start), text.slice(start, end)];
    line += gap.match(BREAK)?.length ?? 0;
    const isBold =
      kind === "paragraph" &&
      words.length <= LONGEST_HEADING &&
      !/[:.]/.test(words) &&
      overlapping(bold, block).some((span) => span.start <= start && span.end >= end);
    if (kind === "heading" || isBold) headings.set(line, isBold ? BOLD : level);
    const kept = kind === "noise" ? "" : words;
    line += kept.match(BREAK)?.length ?? 0;
    pieces.push(gap, kept);
    read = end;
  }
  return { text: plainText(pieces.join("") + text.slice(read)), headings };
}

export function linesOf(text: string, headings: Headings): Line[] {
  let start = 0;
  return text.split("\n").map((words, at) => {
    const line = { text: words, start, end: start + words.length, level: headings.get(at) };
    start = line.end + 1;
    return line;
  });
}
