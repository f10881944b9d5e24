import type { Correction, ModuleReading } from "../../documents/modules/reading.ts";
import { type Block, meets, overlapping, type Span, type StyledText } from "../../kit/styled-text.ts";

/** Where they overlap, the later shows. */
const kinds = ["aloud", "table", "secret", "treasure", "foe", "place", "unsure"] as const;

export interface Mark extends Span {
  readonly kind: (typeof kinds)[number];
}

/** A place that was split off in mid-text has an empty title, which would meet nothing. */
export const widened = ({ start, end }: Span): Span =>
  start < end ? { start, end } : { start: start - 1, end: end + 1 };

/** What was found within a span. */
export function marksIn({ places, tables, creatures }: ModuleReading, span: Span): Mark[] {
  const [here, rolled] = [overlapping(places, span), overlapping(tables, span)];
  const spans: Record<Mark["kind"], readonly Span[]> = {
    aloud: here.flatMap(({ aloud }) => aloud),
    table: rolled,
    secret: here.flatMap(({ traps }) => traps),
    treasure: here.flatMap(({ treasure }) => treasure),
    foe: [...creatures, ...[...here, ...rolled.flatMap(({ rows }) => rows)].flatMap(({ foes }) => foes)],
    place: here.map(({ title }) => title),
    unsure: here.flatMap(({ doubts }) => doubts),
  };
  return kinds.flatMap((kind) =>
    spans[kind].filter((each) => meets(each, span)).map(({ start, end }) => ({ kind, start, end })),
  );
}

/** A span, cut wherever any of the others begins or ends. */
export function cutAt(span: Span, others: readonly Span[]): Span[] {
  const inside = others
    .flatMap(({ start, end }) => [start, end])
    .filter((edge) => edge > span.start && edge < span.end);
  const edges = [...new Set([span.start, ...inside])].sort((a, b) => a - b);
  return edges.map((start, at) => ({ start, end: edges[at + 1] ?? span.end }));
}

/** A document with no pages is shown this many characters at a time. */
const LEAF = 3000;

export interface Leaf extends Span {
  readonly page: number;
  readonly blocks: readonly Block[];
}

export function leavesOf({ blocks }: StyledText): Leaf[] {
  const leaves: (Leaf & { end: number; blocks: Block[] })[] = [];
  for (const block of blocks) {
    const last = leaves.at(-1);
    const isFull =
      last && block.start - last.start > (block.kind === "row" ? 4 * LEAF : block.kind === "heading" ? LEAF / 2 : LEAF);
    if (last && (block.page === undefined ? !isFull : block.page === last.page)) {
      last.blocks.push(block);
      last.end = block.end;
    } else leaves.push({ start: block.start, end: block.end, page: block.page ?? leaves.length + 1, blocks: [block] });
  }
  return leaves;
}

/** Says so if a correction led to nothing. */
export function failureOf({ is, ...span }: Correction, reading: ModuleReading): string | undefined {
  if (marksIn(reading, span).some(({ kind }) => kind === is)) return undefined;
  if (is === "table") return "No table was found there. Select its rows, each on a line of its own.";
  if (is !== "foe" && is !== "treasure" && is !== "aloud") return undefined;
  return overlapping(reading.places, span).length === 0
    ? "That text is in no place. First make a place of the title above it."
    : "Nothing could be made of those words.";
}
