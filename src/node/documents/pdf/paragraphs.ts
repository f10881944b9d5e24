import type { Frame } from "../../../documents/styled/opened.ts";
import type { Paragraph, Run } from "../../../kit/styled-text.ts";
import { commonest, levelsBySize } from "../sizes.ts";
import { abreast, stacked, widthOf } from "./frames.ts";
import { unwrapper } from "./hyphens.ts";
import type { Line } from "./lines.ts";
import { MARKER } from "./pieces.ts";

export interface PlacedLine extends Line {
  readonly page: number;
  readonly boxed: boolean;
  /** Those of its page, which its text may flow round. */
  readonly pictures: readonly Frame[];
}

const ENDED = /[.!?:][)"”'’]*$/;
const KEY = /^(?:(?:room|area) )?[A-Z]{0,2}\d{1,3}[a-z]?(?:[.):](?: |$)|$)/i;

const isAll = ({ runs }: Line, style: "bold" | "italic") =>
  runs.every((run) => run[style] === true || !/\p{L}/u.test(run.text));
/** As each line of a creature's statistics is. */
const isLabelled = ({ runs: [first], text }: Line) => first?.bold === true && /^\p{Lu}[^:]{0,30}:/u.test(text);
const isUnder = (last: PlacedLine, next: PlacedLine) =>
  last.page === next.page && next.baseline > last.baseline && stacked(last, next);

/** How much wider a line could have been, going by the lines near it that are set alike. */
function slackOf(lines: readonly PlacedLine[], at: number, line: PlacedLine): number {
  const alike = lines
    .slice(Math.max(0, at - 8), at + 9)
    .filter(
      (each) =>
        each.page === line.page &&
        each.boxed === line.boxed &&
        stacked(each, line) &&
        isAll(each, "italic") === isAll(line, "italic"),
    );
  // Text across the whole page says nothing of a column's width.
  const beside = lines
    .slice(Math.max(0, at - 120), at + 120)
    .filter((each) => each.page === line.page && each.left > line.right);
  const walls = [...line.pictures, ...beside].filter(
    (each) =>
      each.left > line.right && abreast(each, { ...line, top: line.top - line.size, bottom: line.bottom + line.size }),
  );
  const wall = Math.min(...walls.map(({ left }) => left - line.size));
  const edge = Math.max(...alike.map(({ right }) => right), line.right);
  return Math.min(wall, edge) - line.right;
}

/** Joins lines, which are in reading order, into paragraphs, headings, items and rows. */
export function paragraphsOf(lines: readonly PlacedLine[], body: number): Paragraph[] {
  const unwrapped = unwrapper(lines.flatMap((line) => line.cells?.flat() ?? [line]));
  const levelOf = levelsBySize(
    lines.filter(({ cells }) => !cells),
    body,
  );
  const steps = lines.flatMap((line, at) => {
    const next = lines[at + 1];
    return next && isUnder(line, next) && /^\p{Ll}/u.test(next.text)
      ? [(next.baseline - line.baseline) / line.size]
      : [];
  });
  const leading =
    commonest(
      steps,
      (step) => Math.round(20 * step) / 20,
      () => 1,
    ) || 1.25;
  const isRow = (at: number) =>
    lines[at]?.cells !== undefined && (lines[at - 1]?.cells ?? lines[at + 1]?.cells) !== undefined;

  /** What parts a line from the one before. */
  function breakBefore(at: number, next: PlacedLine, isSecond: boolean): "paragraph" | "line" | undefined {
    const last = lines[at - 1];
    if (
      !last ||
      isRow(at) ||
      isRow(at - 1) ||
      last.boxed !== next.boxed ||
      Math.abs(last.size - next.size) > 0.08 * last.size
    )
      return "paragraph";
    const [below, ended, small] = [isUnder(last, next), ENDED.test(last.text.slice(-5)), /^\p{Ll}/u.test(next.text)];
    const step = (next.baseline - (last.cells ? last.bottom - 0.2 * last.size : last.baseline)) / last.size;
    if (levelOf(next) !== undefined) return below && step < 1.6 && !KEY.test(next.text) ? undefined : "paragraph";
    if (below && step > leading + (small && !ended ? 1 : 0.17)) return "paragraph";
    if (small && !ended) return undefined;
    const [first] = next.runs;
    const isLed = first?.bold === true && !last.runs.at(-1)?.bold;
    const indent = (next.left - last.left) / next.size;
    const mayEnd = ended || /[^\p{L},(#–-]$/u.test(last.text.slice(-2));
    if (/^[•◦▪■●]/.test(next.text) || (mayEnd && (isLed ? KEY : MARKER).test(isLed ? first.text : next.text)))
      return "paragraph";
    if (
      ended &&
      (!below || isAll(last, "italic") !== isAll(next, "italic") || (indent > 0.6 && indent < 4 && !isSecond))
    )
      return "paragraph";
    if (isAll(last, "bold") !== isAll(next, "bold") && (isAll(last, "bold") ? isSecond && !next.runs[0]?.bold : ended))
      return "paragraph";
    if (isLabelled(last) && isLabelled(next)) return "line";
    const word = ((next.text.split(" ", 1)[0]?.length ?? 0) + 1.5) * (widthOf(next) / next.text.length);
    const slack = slackOf(lines, at - 1, last) - word;
    if (ended && !last.text.endsWith(":")) return slack > 0 ? "paragraph" : undefined;
    return slack > 2 * last.size || (isLed && (KEY.test(first.text) || /^\p{Lu}.*:$/u.test(first.text)) && slack > 0)
      ? "line"
      : undefined;
  }

  const groups: { lines: [PlacedLine, ...PlacedLine[]]; tight: boolean; isRow: boolean }[] = [];
  lines.forEach((line, at) => {
    const open = groups.at(-1);
    const gap = breakBefore(at, line, open?.lines.length === 1);
    if (open && gap === undefined) open.lines.push(line);
    else groups.push({ lines: [line], tight: gap === "line", isRow: isRow(at) });
  });

  return groups.map(({ lines: group, tight, isRow }): Paragraph => {
    const [{ page, boxed, cells = [], size, text }] = group;
    if (isRow)
      return {
        kind: "row",
        page,
        runs: cells.flatMap((cell, at): Run[] => [...(at > 0 ? [{ text: "\t" }] : []), ...unwrapped(cell)]),
      };
    const runs = unwrapped(group.flatMap((line) => line.cells?.flat() ?? [line]));
    const level = levelOf({ size, text: group.map((line) => line.text).join(" ") });
    if (level !== undefined) return { kind: "heading", level, page, runs };
    // Print does not tell a numbered list from numbered paragraphs.
    const isItem = MARKER.test(text) && !/^\w/.test(text);
    return { kind: isItem ? "item" : "paragraph", page, runs, ...(boxed && { boxed }), ...(tight && { tight }) };
  });
}
