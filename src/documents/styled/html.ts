import { Parser } from "htmlparser2";
import { sumBy } from "../../kit/arithmetic.ts";
import { type Manner, type Paragraph, type Run, type StyledText, styledTextOf } from "../../kit/styled-text.ts";
import { numeral } from "./numeral.ts";

const UNREAD = new Set(["script", "style", "head", "nav", "svg", "template", "noscript", "select", "button"]);
const BLOCKS = new Set(
  "p div section article main header footer aside figure figcaption address blockquote pre dl dt dd ul ol li table caption tr hr center details summary fieldset h1 h2 h3 h4 h5 h6".split(
    " ",
  ),
);
const BOXED_CLASS = /(?<!flex-?|check|light|sand|border-)box|read[-_]?aloud|flavou?r|shaded|descriptive|callout/i;
const BOXED_STYLE = /(?:^|;)\s*(?:border|background(?:-color)?)\s*:(?!\s*(?:none|0|transparent|white|#fff))/i;

/** Markdown's line breaks are kept through HTML as this, since a stat block's lines mean something. */
export const WRAP = "\u2028";

interface Context {
  readonly bold?: boolean;
  readonly italic?: boolean;
  readonly boxed?: boolean;
  readonly unread?: boolean;
  readonly pre?: boolean;
  readonly kind: Manner["kind"];
  readonly level?: number;
  /** The next number of the list that it is in. */
  readonly counter?: { next: number; readonly format: string };
}

function within(
  outer: Context,
  tag: string,
  { class: classes = "", style = "", start = "1", type = "1", hidden }: Partial<Record<string, string>>,
): Context {
  const level = /^h([1-6])$/.exec(tag)?.[1];
  const isBox =
    BLOCKS.has(tag) &&
    !/^(?:table|tr|main|article|section)$/.test(tag) &&
    (BOXED_CLASS.test(classes) || BOXED_STYLE.test(style));
  return {
    ...outer,
    ...((/^(?:b|strong|dt)$/.test(tag) || /font-weight:\s*(?:bold|[6-9]00)/.test(style)) && { bold: true }),
    ...(/font-weight:\s*(?:normal|400)/.test(style) && { bold: false }),
    ...((/^(?:i|em|cite)$/.test(tag) || /font-style:\s*italic/.test(style)) && { italic: true }),
    ...((tag === "blockquote" || isBox) && { boxed: true }),
    ...((UNREAD.has(tag) ||
      hidden !== undefined ||
      /(?:^| )hidden(?: |$)/.test(classes) ||
      /display:\s*none/.test(style)) && { unread: true }),
    ...(tag === "pre" && { pre: true }),
    ...(tag === "ol" && { counter: { next: /^\d+$/.test(start) ? Number(start) : 1, format: type } }),
    ...(tag === "ul" && { counter: undefined }),
    ...(outer.kind !== "row" && tag === "li" && { kind: "item" }),
    ...(outer.kind !== "row" && level !== undefined && { kind: "heading", level: Number(level) }),
    ...(outer.kind === "row" && level !== undefined && { level: Number(level) }),
    ...(tag === "tr" && { kind: "row", level: undefined }),
  };
}

/** A cell that holds this much is a page's layout, and no table's. */
const LONGEST_CELL = 1200;

/** Where a cell's paragraph ends, until it is known what kind of table it is in. */
const BREAK: Run = { text: " " };
const CELL: Run = { text: "\t" };

/** In a cell, it may be part of a heading. */
type CellRun = Run & { readonly level?: number };

/** A row as it is, or as the paragraphs of its cells if it only lays a page out or draws a box. */
function unfolded(row: Paragraph, isAlone: boolean): Paragraph[] {
  const cells: CellRun[][] = [[]];
  for (const run of row.runs)
    if (run === CELL) cells.push([]);
    else cells.at(-1)?.push(run);
  const isLayout = cells.some(
    (cell) =>
      sumBy(cell, ({ text }) => text.length) > LONGEST_CELL ||
      (cell.some(({ level }) => level) && cell.some(({ level, text }) => !level && text.trim() !== "")),
  );
  const isBox = isAlone && cells.length === 1;
  if (!isLayout && !isBox)
    return [{ ...row, runs: cells.flatMap((cell, at) => [...(at > 0 ? [CELL] : []), ...trimmed(cell)]) }];
  const paragraphs: CellRun[][] = [[]];
  for (const run of row.runs)
    if (run === CELL || run === BREAK) paragraphs.push([]);
    else paragraphs.at(-1)?.push(run);
  return paragraphs.map((runs) => {
    const level = runs.find((run) => run.level)?.level;
    return level ? { kind: "heading", level, runs } : { kind: "paragraph", boxed: !isLayout || row.boxed, runs };
  });
}

function trimmed(runs: readonly Run[]): Run[] {
  const kept = runs.slice(
    runs.findIndex(({ text }) => text.trim() !== ""),
    runs.findLastIndex(({ text }) => text.trim() !== "") + 1,
  );
  return kept.map((run, at) => {
    const text = at === 0 ? run.text.trimStart() : run.text;
    return { ...run, text: (at === kept.length - 1 ? text.trimEnd() : text).replace(/[\t\n]/g, " ") };
  });
}

export function readHtml(html: string): StyledText {
  const paragraphs: Paragraph[] = [];
  const contexts: Context[] = [{ kind: "paragraph" }];
  const now = (): Context => contexts.at(-1) ?? { kind: "paragraph" };
  let [runs, tight, cells, tableStarts, title]: [CellRun[], boolean | undefined, number, boolean, string] = [
    [],
    undefined,
    0,
    false,
    "",
  ];
  let [marker, inTitle] = ["", false];

  function endBlock() {
    const { kind, level, boxed } = now();
    if (runs.some(({ text }) => text.trim() !== "")) {
      paragraphs.push({
        kind,
        runs,
        ...(level && { level }),
        ...(boxed && { boxed }),
        tight: kind === "row" ? !tableStarts : tight,
      });
      tableStarts = false;
    }
    [runs, tight, cells] = [[], undefined, 0];
  }
  /** In a table's cell, or a heading, a break is only a space. */
  function breakAt(tag: string) {
    if (tag === "tr" || tag === "table" || now().kind !== "row") endBlock();
    else runs.push(BREAK);
  }

  const parser = new Parser({
    onopentag(tag, attributes) {
      if (BLOCKS.has(tag)) breakAt(tag);
      if (tag === "table") tableStarts = true;
      if ((tag === "td" || tag === "th") && cells++ > 0) runs.push(CELL);
      if (tag === "br" && now().kind === "heading") runs.push({ text: " " });
      else if (tag === "br") {
        const hadWords = runs.some(({ text }) => text.trim() !== "");
        breakAt(tag);
        tight = hadWords;
      }
      const { counter } = now();
      if (tag === "li" && counter) {
        counter.next = Number(attributes.value) || counter.next;
        marker = `${numeral(counter.next++, counter.format)}. `;
      }
      inTitle = tag === "title" && title === "";
      contexts.push(within(now(), tag, attributes));
    },
    ontext(words) {
      const { unread, pre, bold, italic, level } = now();
      if (inTitle) title += words;
      if (unread || inTitle) return;
      const text = pre
        ? words
        : words
            .replace(/[ \t\r\n\u00a0]+/g, " ")
            .replaceAll("\u00ad", "")
            .replaceAll(WRAP, "\n");
      if (marker !== "" && text.trim() !== "") {
        runs.push({ text: marker });
        marker = "";
      }
      runs.push({ text, bold, italic, level });
    },
    onclosetag(tag) {
      if (BLOCKS.has(tag)) breakAt(tag);
      inTitle = false;
      if (contexts.length > 1) contexts.pop();
    },
  });
  parser.end(html);
  endBlock();

  const isAlone = (row: Paragraph, next?: Paragraph) => !row.tight && !(next?.kind === "row" && next.tight);
  const all = paragraphs.flatMap((each, at) =>
    each.kind === "row" ? unfolded(each, isAlone(each, paragraphs[at + 1])) : [each],
  );
  // A page's own background is no box.
  const isBackground =
    all.filter(({ kind, boxed }) => kind === "heading" && boxed).length > 1 &&
    all.filter(({ boxed }) => boxed).length > 0.85 * all.length;
  return styledTextOf(isBackground ? all.map(({ boxed, ...rest }) => rest) : all, title.trim() || undefined);
}
