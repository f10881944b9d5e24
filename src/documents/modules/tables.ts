import { type Block, meets, overlapping, type Span } from "../../kit/styled-text.ts";
import { type Key, tidyTitle } from "./keys.ts";
import { inOrder, type Pages } from "./pages.ts";
import type { Correction, Doubt } from "./reading.ts";
import { above, COLUMNS, type Series, TABLE_WORDS } from "./series.ts";

export interface Row extends Span {
  readonly from: number;
  readonly to: number;
}

/** A random table, before its foes are looked for. A row's span leaves its number out. */
export interface Laid extends Span {
  readonly name: string;
  readonly dice: string;
  readonly rows: readonly Row[];
  /** The words above it. */
  readonly introduction: string;
  readonly doubts: readonly Doubt[];
}

const SIDES = [2, 3, 4, 6, 8, 10, 12, 20, 30, 100];
const NUMBER = /^\W?(\d{1,3})(?: ?[-–] ?(\d{1,3}))?(?:[.:)]+ *| +|$)/;

function rowOf(pages: Pages, span: Span, number: number): Row {
  const [lead = "", from = number, to = from] = NUMBER.exec(pages.flat(span)) ?? [];
  const read = (printed: string | number) => (printed === "00" ? 100 : Number(printed));
  return { start: span.start + lead.length, end: span.end, from: read(from), to: Math.max(read(from), read(to)) };
}

function nameAbove(pages: Pages, blocks: readonly Block[]): string {
  const titles = blocks.toReversed().flatMap((block) => {
    const words = pages.words(block);
    const cells = pages.text
      .slice(block.start, block.end)
      .split("\t")
      .filter((cell) => /\p{L}{4}/u.test(cell) && !/^(?:roll|result|dice|die)/i.test(cell));
    if (block.kind === "row") return cells.slice(0, 1).map((title) => ({ title, rank: 1 }));
    if (COLUMNS.test(words)) return [];
    const [, label] = /^([^.:]{3,50})(?::|\.?$)/.exec(words) ?? [];
    return label === undefined
      ? []
      : [{ title: label, rank: block.kind === "heading" || TABLE_WORDS.test(label) ? 2 : 0 }];
  });
  const name = tidyTitle(
    titles.sort((a, b) => b.rank - a.rank)[0]?.title.replace(/\(?\b(?:roll )?\d?d(?:\d+|%)\)?/i, "") ?? "",
  );
  return name === name.toUpperCase() ? name.charAt(0) + name.slice(1).toLowerCase() : name;
}

function laid(
  pages: Pages,
  span: Span,
  rows: readonly Row[],
  heading: readonly Block[],
  name = nameAbove(pages, heading),
): Laid {
  const [low, high] = [
    rows.reduce((least, { from }) => Math.min(least, from), Infinity),
    rows.reduce((most, { to }) => Math.max(most, to), 1),
  ];
  const introduction = heading.map((block) => pages.words(block)).join(" ");
  const printed = [...introduction.matchAll(/\b(\d?)d(\d{1,3})\b/gi)].map(([, count, sides]) => ({
    count: Number(count) || 1,
    sides: Number(sides),
  }));
  const guessed = low > 1 && high % low === 0 ? { count: low, sides: high / low } : { count: 1, sides: high };
  const { count, sides } =
    printed.findLast((each) => each.count === low && each.count * each.sides === high) ?? guessed;
  const faces = rows.reduce((sum, { from, to }) => sum + to - from + 1, 0);
  const isWhole = faces === high - count + 1 && SIDES.includes(sides);
  const question = `It has ${rows.length} rows, which fit no usual dice. Is it a table?`;
  const answers = [
    { label: `Roll ${count}D${sides}`, correction: { ...span, is: "right" } },
    { label: "No table", correction: { ...span, is: "no-table" } },
  ] as const;
  return {
    ...span,
    name: name || "Table",
    dice: `${count}d${sides}`,
    rows,
    introduction,
    doubts: isWhole ? [] : [{ ...span, question, answers }],
  };
}

/** Where several columns of numbers share the results, as for day and night, each is a table. */
function byColumn(pages: Pages, header: Block, body: readonly Block[], heading: readonly Block[]): Laid[] {
  const cellsOf = (row: Block) =>
    [...pages.text.slice(row.start, row.end).matchAll(/[^\t]*\t?/g)]
      .filter((cell) => cell[0] !== "")
      .map((cell) => ({ start: row.start + cell.index, end: row.start + cell.index + cell[0].length }));
  const [names, cells] = [cellsOf(header), body.map(cellsOf)];
  const isRoll = (cell?: Span) =>
    cell !== undefined && /^(?:\d{1,3}(?: ?[-–] ?\d{1,3})?\.?|[-–—]?)$/.test(pages.words(cell));
  const count = names.findIndex((_, column) => !cells.every((row) => isRoll(row[column])));
  const span = { start: header.start, end: body.at(-1)?.end ?? header.end };
  const name = nameAbove(pages, [...heading, header]);
  const numbered = (column: number, text: (row: readonly Span[]) => Span | undefined) =>
    cells.flatMap((row) => {
      const [cell, words] = [row[column], text(row)];
      return cell && words && /\d/.test(pages.words(cell)) ? [{ ...rowOf(pages, cell, 0), ...words }] : [];
    });
  const times = names.flatMap((cell, column) =>
    column >= count && /^(?:by )?(?:day|night)(?:time)?$/i.test(pages.words(cell)) ? [column] : [],
  );
  const rest = (row: readonly Span[]) => row[count] && { start: row[count].start, end: row.at(-1)?.end ?? 0 };
  const tables =
    count === 1 && times.length > 1
      ? times.map((column) => ({ column, rows: numbered(0, (row) => row[column]) }))
      : names.slice(0, Math.max(0, count)).map((_, column) => ({ column, rows: numbered(column, rest) }));
  const isRolled = ({ rows }: (typeof tables)[number]) =>
    rows.length > 1 && (rows[0]?.from ?? 9) <= 3 && rows.every((row, at) => row.from > (rows[at - 1]?.to ?? 0));
  const announced =
    TABLE_WORDS.test([...heading.slice(-1), header].map((block) => pages.words(block)).join(" ")) ||
    tables.some(({ rows }) => rows.some(({ from, to }) => to > from));
  return (announced ? tables.filter(isRolled) : []).map(({ column, rows }) =>
    laid(
      pages,
      span,
      rows,
      [...heading, header],
      tables.length > 1 ? `${name}, ${pages.words(names[column] ?? span).toLowerCase()}` : name,
    ),
  );
}

function gridsIn(pages: Pages): Laid[] {
  const { blocks } = pages;
  return blocks.flatMap((header, at) => {
    const follows = (index: number) =>
      blocks[index]?.kind === "row" &&
      blocks[index - 1]?.kind === "row" &&
      blocks[index].start - (blocks[index - 1]?.end ?? 0) < 2;
    if (header.kind !== "row" || follows(at) || /^\d+(?:\s|$|-)/.test(pages.words(header))) return [];
    let end = at + 1;
    while (follows(end)) end++;
    return byColumn(pages, header, blocks.slice(at + 1, end), blocks.slice(Math.max(0, at - 2), at));
  });
}

function listed(pages: Pages, keys: readonly Key[]): Laid[] {
  const [first] = keys;
  if (!first) return [];
  // A row may have wrapped into what looks like another block.
  const rows = keys.map(({ block }, at) => {
    const next = keys[at + 1]?.block.start ?? block.end;
    return rowOf(pages, { start: block.start, end: next - block.end < 300 ? next : block.end }, at + 1);
  });
  return [
    laid(pages, { start: first.block.start, end: rows.at(-1)?.end ?? first.block.end }, rows, above(pages, first)),
  ];
}

/** Text that the Storyteller has marked as a table: a row to each line, or else to each part of its one line. */
function told(pages: Pages, span: Span): Laid[] {
  const blocks = pages.blocksIn(span);
  const parts: Span[] = blocks.length > 1 ? blocks : pages.matches(/(?<=^|[;,:] *)[^;,: ][^;,:]*/g, span);
  const numbered = parts.filter((each) => NUMBER.test(pages.flat(each)));
  const rows = (numbered.length > 1 ? numbered : parts).slice(0, 100).map((each, at) => rowOf(pages, each, at + 1));
  const heading = pages.blocksIn({ start: Math.max(0, span.start - 300), end: rows[0]?.start ?? span.start }).slice(-3);
  return rows.length > 0 ? [{ ...laid(pages, span, rows, heading), doubts: [] }] : [];
}

export function tablesIn(pages: Pages, series: readonly Series[], corrections: readonly Correction[]): Laid[] {
  const grids = gridsIn(pages);
  const lists = series.flatMap(({ is, keys }) => (is === "table" ? listed(pages, keys) : []));
  const found = [...grids, ...lists.filter((list) => overlapping(grids, list).length === 0)];
  return corrections
    .reduce((tables, { is, start, end }) => {
      if (is !== "table" && is !== "no-table") return tables;
      return [
        ...tables.filter((table) => !meets(table, { start, end })),
        ...(is === "table" ? told(pages, { start, end }) : []),
      ];
    }, found)
    .sort(inOrder);
}
