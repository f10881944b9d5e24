import { oneLine } from "../../../src/kit/phrase.ts";
import { fieldOf, type StatBlock } from "./blocks.ts";
import type { LabelledValue } from "./fields.ts";
import { outsideBrackets } from "./text.ts";

const GAP = /\s{2,}|\t/;
const JOINS_NEXT = /(?:[,;:/+&=-]|^(?:or|and|to|plus|x|vs\.?|of|for|at|by))$/i;
const EMPTY_CELL = /^(?:Nil|None|N\/A|Standard|Special|Variable|Varies|By|See)\b/;
const TAB_STOP = 8;

/** The rows that hold little but one number a creature. */
const plainRows = (block: StatBlock): LabelledValue[] =>
  (["armorClass", "hitDice", "hitPoints", "thac0"] as const).flatMap((statistic) => fieldOf(block, statistic) ?? []);

/** How many creatures stand side by side: as many as two rows agree on. */
export function countColumns(block: StatBlock): number {
  const [first, ...others] = plainRows(block);
  if (!first) return 1;
  const agrees = (rows: readonly LabelledValue[]) => (cells: readonly string[]) =>
    cells.length > 1 && rows.some((row) => cellsOf(row, cells.length));
  // Without the first row's support only gaps will do, as a THAC0 for each Hit Die also looks like cells.
  const gapped = others.map(byGaps).filter(({ length }) => length > 1);
  const repeated = gapped.find((cells, index) => gapped[index + 1]?.length === cells.length);
  return (readings(first).find(agrees(others)) ?? repeated)?.length ?? 1;
}

/** Whether a row seems to hold several cells, though the block could not be divided. */
export const looksTabular = (block: StatBlock): boolean =>
  plainRows(block).some(({ value }) => /^-?[\d+]+(?: \[\d+\])? -?\d+(?![\d/]|d\d| ?HD)/.test(oneLine(value)));

/** A row's cells, or null if it cannot be divided into that many. */
export const cellsOf = (field: LabelledValue, count: number): string[] | null =>
  readings(field).find(({ length }) => length === count) ?? null;

/** Whether the row has one value, which then holds for every column. */
export const isShared = (field: LabelledValue): boolean => readings(field).every(({ length }) => length === 1);

// Text copied from a PDF loses its gaps, so the cells have to be told apart by how each begins.
const readings = (field: LabelledValue): string[][] => [
  byGaps(field),
  byOpenings(field.value, false),
  byOpenings(field.value, true),
];

function byGaps({ margin, value }: LabelledValue): string[] {
  const [first = [], ...wrapped] = (" ".repeat(widthOf(margin)) + value)
    .split("\n")
    .map(placedCells)
    .filter((cells) => cells.length > 0);
  for (const { text, column } of wrapped.flat()) {
    const above = first.findLast((cell) => cell.column <= column + 2) ?? first[0];
    if (above) above.text += ` ${text}`;
  }
  return first.map(({ text }) => text);
}

function placedCells(line: string): { text: string; column: number }[] {
  let from = 0;
  return line
    .split(GAP)
    .filter((text) => text.trim() !== "")
    .map((text) => {
      const index = line.indexOf(text, from);
      from = index + text.length;
      return { text: text.trim(), column: widthOf(line.slice(0, index)) };
    });
}

const widthOf = (text: string): number =>
  text.split("\t").reduce((width, part) => width - (width % TAB_STOP) + TAB_STOP + part.length, -TAB_STOP);

/** Starts a cell at each number that nothing joins to what went before. Dice after a word belong to it, unless `eager`. */
function byOpenings(value: string, eager: boolean): string[] {
  const text = oneLine(value);
  const cells: string[][] = [];
  let previous = "";
  for (const { 0: outline, index } of outsideBrackets(text).matchAll(/\S+/g)) {
    const word = text.slice(index, index + outline.length);
    const describes =
      !eager && /^[a-z]+$/.test(previous) && !/^(?:hp|points?)$/.test(previous) && /^\d+[-d]\d/.test(word);
    const opens = (/^-?\d/.test(word) || EMPTY_CELL.test(word)) && !JOINS_NEXT.test(previous) && !describes;
    if (opens || cells.length === 0) cells.push([]);
    cells.at(-1)?.push(word);
    previous = word;
  }
  return cells.map((words) => words.join(" "));
}
