import { type Block, overlapping, type Span, type StyledText } from "../../kit/styled-text.ts";

export const holds = (outer: Span, inner: Span): boolean => outer.start <= inner.start && inner.end <= outer.end;
export const lengthOf = ({ start, end }: Span): number => end - start;
export const inOrder = (a: Span, b: Span): number => a.start - b.start;

/** What is left of a span without some others, which are in order. */
export function apartFrom(span: Span, holes: readonly Span[]): Span[] {
  const left: Span[] = [];
  let { start } = span;
  for (const hole of overlapping(holes, span)) {
    left.push({ start, end: hole.start });
    start = Math.max(start, hole.end);
  }
  return [...left, { start, end: span.end }].filter((each) => lengthOf(each) > 0);
}

const SENTENCE_END =
  /(?<!\b(?:vs|[Pp]g|pp?|[Nn]o|[Ss]t|[Mm]rs?|[Dd]r|ft|ea|e\.g|i\.e|approx)|[.!?])[.!?]+["”'’)]*\s+(?=[^a-z\s])/g;

/** Hit points with boxes to tick, as in `HP 3 ☐☐☐ 2 ☐☐`, up to where the next number begins. */
const TALLY = /(?<=\d)[ \t]{0,3}[☐□❏❑▢◻][\s☐□❏❑▢◻]*(?=\d{1,3}[ \t]{0,3}[☐□❏❑▢◻])/g;

/** A document without its running heads and tick boxes. They are blanked, so that every offset stays the source's. */
export class Pages {
  readonly document: StyledText;
  readonly text: string;
  readonly blocks: readonly Block[];

  constructor(document: StyledText) {
    const noise = document.blocks.filter(({ kind }) => kind === "noise");
    let text = "";
    for (const { start, end } of apartFrom({ start: 0, end: document.text.length }, noise))
      text += " ".repeat(start - text.length) + document.text.slice(start, end);
    this.document = document;
    const tallied = new Set([...text.matchAll(TALLY)].map((gap) => gap.index + gap[0].length));
    this.text = text
      .padEnd(document.text.length)
      .replace(TALLY, (gap) => ",".padEnd(gap.length))
      .replace(/[☐□❏❑▢◻\ufffd\u00a0\0]/g, " ");
    this.blocks = this.mended(
      document.blocks.filter((block) => block.kind !== "noise" && this.words(block) !== ""),
      tallied,
    );
  }

  /** A sentence that runs over a page's end is one block, and so is a list of hit points. */
  private mended(blocks: readonly Block[], tallied: ReadonlySet<number>): Block[] {
    const whole: Block[] = [];
    for (const block of blocks) {
      const last = whole.at(-1);
      const runsOn =
        last?.kind === "paragraph" &&
        block.kind === "paragraph" &&
        last.page !== block.page &&
        last.boxed === block.boxed &&
        /^[a-z(]/.test(this.text.charAt(block.start));
      if (last && (runsOn || tallied.has(block.start + this.flat(block).search(/\S/))))
        whole[whole.length - 1] = { ...last, end: block.end };
      else whole.push(block);
    }
    return whole;
  }

  words({ start, end }: Span): string {
    return this.text.slice(start, end).replace(/\s+/g, " ").trim();
  }

  /** As long as the span, so that a match's index is an offset into it. */
  flat({ start, end }: Span): string {
    return this.text.slice(start, end).replace(/\s/g, " ");
  }

  /** Cut to the span. */
  blocksIn(span: Span): Block[] {
    return overlapping(this.blocks, span).map((block) => ({
      ...block,
      start: Math.max(block.start, span.start),
      end: Math.min(block.end, span.end),
    }));
  }

  blockAt(offset: number): Block | undefined {
    return overlapping(this.blocks, { start: offset, end: offset + 1 })[0];
  }

  sentencesIn(span: Span): Span[] {
    return this.blocksIn(span).flatMap((block) => {
      const cuts = [...this.flat(block).matchAll(SENTENCE_END)].map((end) => block.start + end.index + end[0].length);
      return [block.start, ...cuts].map((start, at) => ({ start, end: cuts[at] ?? block.end }));
    });
  }

  /** Each match of a global pattern, with where it is. */
  matches(pattern: RegExp, span: Span): (Span & { readonly match: RegExpExecArray })[] {
    return [...this.flat(span).matchAll(pattern)].map((match) => ({
      start: span.start + match.index,
      end: span.start + match.index + match[0].length,
      match,
    }));
  }

  boldAt(offset: number): Span | undefined {
    return overlapping(this.document.bold, { start: offset, end: offset + 1 })[0];
  }

  /** Bold or italic, in order. */
  stressedIn(span: Span): Span[] {
    return [this.document.bold, this.document.italic].flatMap((spans) => overlapping(spans, span)).sort(inOrder);
  }
}
