import type { Block, Span, StyledText } from "../../kit/styled-text.ts";

// Text with no markup keeps every character where it is. Its blocks are told by how its lines are laid out.

interface Line extends Span {
  readonly words: string;
  readonly page: number;
  readonly afterGap: boolean;
  noise?: boolean;
}

const PAGE_MARK = /^(?:[-=[<(* ]*page \d+(?: of \d+)?[-=\]>)* ]*)$/i;
const OPENER =
  /^(?:[-•*·▪] |(?:(?:room|area|location) )?#?[A-Z]{0,2}\d{1,4}[a-z]?(?:(?: ?[-–,&] ?| to )[A-Z]{0,2}\d{1,4}[a-z]?)*(?:[.):] |\.\d\d| \p{Lu}| \d*d\d| \d \p{Lu})|[A-Z][.):] )/iu;
const LABEL = /^(?:\d+(?:d\d+)? )?\p{Lu}[^.:]{0,50}: /u;
const ENDED = /[.!?:)\]"”'’☐]$/;
/** No sentence runs on into a key with a title in capitals. */
const TITLED = /^[A-Z]?\d{1,3}[a-z]?[.:] \p{Lu}{3}/u;
/** A list's items often have no full stop, so a key ends one without it. */
const BULLET = /^[-•*·▪] /;
const STOPPED_KEY = /^(?:(?:Room|Area) )?[A-Z]?\d{1,3}[a-z]?[.:)] \p{Lu}/u;

function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  let [page, afterGap, paged] = [1, true, false];
  for (const { 0: whole, index } of text.matchAll(/[^\n\f]*[\n\f]?/g)) {
    const words = whole.trim();
    const isMark = PAGE_MARK.test(words);
    if (isMark && (paged || lines.length > 0)) page++;
    paged ||= isMark;
    const start = index + whole.length - whole.trimStart().length;
    if (words !== "") lines.push({ start, end: start + words.length, words, page, afterGap, noise: isMark });
    afterGap = words === "" || /^[-=_*~ ]{3,}$/.test(words);
    if (whole.endsWith("\f")) page++;
  }
  return lines;
}

/** A page's first or last line is noise if it is a number, or has the words that most pages have there. */
function markRunningHeads(lines: readonly Line[]): void {
  const pages = new Map<number, Line[]>();
  for (const line of lines)
    if (!line.noise)
      pages
        .set(line.page, pages.get(line.page) ?? [])
        .get(line.page)
        ?.push(line);
  if (pages.size < 3) return;
  const wordsOf = (line: Line) => new Set(line.words.toLowerCase().match(/\p{L}{3,}/gu));
  for (const end of [0, -1]) {
    const edge = [...pages.values()].flatMap((page) => page.at(end) ?? []);
    const counts = new Map<string, number>();
    for (const word of edge.flatMap((line) => [...wordsOf(line)])) counts.set(word, (counts.get(word) ?? 0) + 1);
    const usual = [...counts].flatMap(([word, count]) =>
      count >= 0.6 * edge.length && count > 2 && word !== "the" ? [word] : [],
    );
    for (const line of edge)
      line.noise =
        /^[- ]*\d{1,4}[- ]*$/.test(line.words) ||
        (usual.length > 0 && line.words.length < 90 && usual.every((word) => wordsOf(line).has(word)));
  }
}

const isCapitals = (words: string) => words === words.toUpperCase() && /\p{L}{3}/u.test(words);

/** Short, unpunctuated, and with its long words capitalised. */
const looksLikeTitle = (words: string): boolean =>
  words.length <= 60 &&
  /^(?:[A-Z]\. )?\p{Lu}/u.test(words) &&
  !/[.,;!?]$|[:=\t☐] ?\S| {2}/.test(words) &&
  (words.match(/\d+/g)?.length ?? 0) < 2 &&
  (words.match(/\p{L}{5,}/gu) ?? []).every((word) => /^\p{Lu}/u.test(word));

export function readPlain(source: string): StyledText {
  const text = source.replace(/\r\n?/g, "\n");
  const lines = linesOf(text);
  markRunningHeads(lines);
  const lengths = lines.map(({ words }) => words.length).sort((a, b) => a - b);
  const full = lengths[Math.floor(0.8 * lengths.length)] ?? 0;
  const paged = (lines.at(-1)?.page ?? 1) > 1;
  // Where blank lines part the paragraphs, nothing else need.
  const spaced = lines.filter(({ afterGap }) => afterGap).length > lines.length / 12;

  const blocks: Block[] = [];
  let last: Line | undefined;
  lines.forEach((line, at) => {
    const { start, end, words, afterGap } = line;
    const [open, page] = [blocks.at(-1), paged ? { page: line.page } : {}];
    if (line.noise || /^[-=_*~ ]{3,}$/.test(words)) return void blocks.push({ kind: "noise", start, end, ...page });
    const next = lines[at + 1];
    const before = last?.words ?? "";
    const isOver =
      !last ||
      afterGap ||
      open?.kind === "heading" ||
      ENDED.test(before) ||
      (open !== undefined &&
        BULLET.test(text.slice(open.start, open.start + 2)) &&
        (BULLET.test(words) || STOPPED_KEY.test(words))) ||
      /\d$|\bea$/.test(before) ||
      before.length < 0.6 * full;
    const isUnderlined = next !== undefined && !next.afterGap && /^[-=]{3,}$/.test(next.words);
    const isTitle =
      isOver &&
      !/[,&]$/.test(before) &&
      looksLikeTitle(words) &&
      !/^[a-z(]/.test(next?.words ?? "") &&
      !(next?.words.includes(":") && words.length > 0.8 * full);
    const kind = isUnderlined || isTitle ? "heading" : words.includes("\t") ? "row" : "paragraph";
    const opens = /^[a-z]/.test(words)
      ? /^(?:room|area) /.test(words) && OPENER.test(words)
      : OPENER.test(words) || LABEL.test(words);
    const stopsShort =
      ENDED.test(before) &&
      /^[^a-z]/.test(words) &&
      (full > 120 || (!spaced && before.length + words.split(" ", 1).join().length < 0.9 * full));
    const goesOn =
      open?.kind === "paragraph" &&
      kind === "paragraph" &&
      !afterGap &&
      !(opens && isOver && !/[,+]$/.test(before)) &&
      !TITLED.test(words) &&
      !(before.endsWith("☐") && /^\p{Lu}/u.test(words)) &&
      !stopsShort;
    if (goesOn) blocks[blocks.length - 1] = { ...open, end };
    else
      blocks.push({
        kind,
        start,
        end,
        ...(kind === "heading" && { level: isCapitals(words) || isUnderlined ? 1 : 2 }),
        ...page,
      });
    last = line;
  });
  return { text, blocks, bold: [], italic: [] };
}
