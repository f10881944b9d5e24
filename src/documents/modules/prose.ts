import { type Block, meets, overlapping, type Span } from "../../kit/styled-text.ts";
import { apartFrom, inOrder, lengthOf, type Pages } from "./pages.ts";
import type { Correction } from "./reading.ts";

const escaped = (words: string) => words.replace(/[\\*_`[\]<]/g, "\\$&");

/** Some spans as Markdown, a paragraph to each block. Their words stay words. */
export function proseOf(pages: Pages, spans: readonly Span[]): string {
  const blocks = spans.flatMap((span) => pages.blocksIn(span)).filter((block) => /[\p{L}\d]/u.test(pages.words(block)));
  // What is left of an item after a place's title is a paragraph.
  const isListed = ({ kind, start }: Block) =>
    (kind === "item" || kind === "row") && pages.blockAt(start)?.start === start;
  return blocks
    .map((block, at) => {
      const cells = pages.text.slice(block.start, block.end).split("\t");
      const words = escaped(
        cells
          .map((cell) => cell.replace(/\s+/g, " ").trim())
          .join(" · ")
          .replace(/^[.:;,–— ]+/, ""),
      ).replace(/^[#>+=~]/, "\\$&");
      const isItem = isListed(block);
      const before = blocks[at - 1];
      const line =
        block.kind === "heading"
          ? `**${words}**`
          : isItem && !/^\d+[.)] /.test(words)
            ? `- ${words.replace(/^[•◦▪■●] ?/, "")}`
            : words;
      return at === 0 ? line : `${isItem && before?.kind === block.kind && isListed(before) ? "\n" : "\n\n"}${line}`;
    })
    .join("");
}

/** What is boxed or shaded, and whole sentences in italics. A box that holds statistics or an item is the Storyteller's. */
export function aloudIn(
  pages: Pages,
  passage: Span,
  statistics: readonly Span[],
  corrections: readonly Correction[],
): Span[] {
  const boxes: Span[][] = [];
  let open: Span[] | undefined;
  for (const block of pages.blocksIn(passage)) {
    const isTitle =
      block.kind === "heading" ||
      ((pages.boldAt(block.start)?.end ?? 0) >= block.end &&
        lengthOf(block) < 50 &&
        !/[.!?]$/.test(pages.words(block)));
    if (!block.boxed) open = undefined;
    else if (open && !isTitle) open.push(block);
    else boxes.push((open = isTitle ? [block, block] : [block]));
  }
  const isAside = (box: readonly Span[]) =>
    box[0] === box[1] ||
    box.some(
      (block) =>
        overlapping(statistics, block).length > 0 ||
        /\b(?:[DG]M|referee|PCs?|saving throw|\d+d\d+)\b/.test(pages.words(block)),
    );
  const boxed = boxes.filter((box) => !isAside(box)).flat();
  const italic = overlapping(pages.document.italic, passage)
    .map(({ start, end }) => ({
      start: Math.max(start, passage.start),
      end: Math.min(passage.end, end + Number(/[.!?]/.test(pages.text.charAt(end)))),
    }))
    .filter(
      (span) =>
        !pages.blockAt(span.start)?.boxed &&
        /^\W*[\p{Lu}\d].*(?: \S+){3}[.!?…]\W*$/u.test(pages.words(span)) &&
        !/^\W*(?:note|[DG]M)\b/i.test(pages.words(span)),
    );
  return corrections
    .filter((each) => (each.is === "aloud" || each.is === "secret") && meets(each, passage))
    .reduce(
      (spans, { is, start, end }) => {
        const span = { start: Math.max(start, passage.start), end: Math.min(end, passage.end) };
        return [...spans.flatMap((each) => apartFrom(each, [span])), ...(is === "aloud" ? [span] : [])];
      },
      [...boxed, ...italic].map(({ start, end }) => ({ start, end })),
    )
    .sort(inOrder);
}
