import { fieldOf, type StatBlock } from "./blocks.ts";
import { cellsOf, countColumns, isShared, looksTabular } from "./columns.ts";
import { columnNames, nameIn, tidyName } from "./names.ts";
import { oneLine } from "./text.ts";
import { isFigure, type Statistic } from "./vocabulary.ts";

type Values = Partial<Record<Statistic, string>>;

/** One creature's values, still in the text's own words. */
export interface Entry {
  readonly name: string | null;
  readonly values: Readonly<Values>;
  /** The words in and before the block, where a class and level may be. */
  readonly context: string;
  /** All of the block, and what follows it, as it is written. */
  readonly written?: string;
  /** One later than AD&D. */
  readonly edition?: string;
  /** The prose about it, and about its whole kind. */
  readonly about?: string;
  readonly kin?: string;
  /** The prose is a bestiary's, and so about nothing else. */
  readonly described?: boolean;
  readonly warnings: readonly string[];
}

type Draft = Entry & { values: Values; warnings: string[] };

export function entriesOf(block: StatBlock): Entry[] {
  const count = countColumns(block);
  return count === 1 ? [onlyEntry(block)] : columnEntries(block, count);
}

export function onlyEntry(block: StatBlock): Entry {
  const values: Values = {};
  for (const { statistic, value } of block) values[statistic] ??= tidyValue(value);
  const lead = block[0]?.lead ?? "";
  const context = block.map((field, index) => (index ? field.lead : lead.split("\n").at(-1)) ?? "");
  const unlabelled = block.filter(({ form, statistic }) => form === "abbreviation" && statistic !== "experience");
  return {
    name: tidyName(values.name ?? "") || nameIn(lead),
    values,
    context: oneLine([...context, ...unlabelled.map(({ value }) => value)].join("; ")),
    warnings: looksTabular(block) ? ["there seem to be several columns, and only the first was read."] : [],
  };
}

function columnEntries(block: StatBlock, count: number): Entry[] {
  const named = fieldOf(block, "name");
  const names = (named && cellsOf(named, count)?.map(tidyName)) ?? columnNames(block[0]?.lead ?? "", count);
  const entries = names.map((name): Draft => ({ name, values: {}, context: "", warnings: [] }));
  const seen = new Set<Statistic>(["other"]);
  for (const field of block) {
    if (seen.has(field.statistic)) continue;
    seen.add(field.statistic);
    const cells = cellsOf(field, count);
    const read = isFigure(field.statistic) || field.statistic === "magicResistance";
    const unclear = !cells && read && !isShared(field);
    for (const [index, { values, warnings }] of entries.entries()) {
      if (unclear)
        warnings.push(`"${oneLine(field.value)}" does not divide into ${count} columns, so it was left out.`);
      else values[field.statistic] = tidyValue(cells?.[index] ?? field.value);
    }
  }
  return entries;
}

/** Without the punctuation that separates it from the next, or the brackets that a form puts around it. */
const tidyValue = (value: string): string =>
  oneLine(value)
    .replace(/[ ,;([]+$/, "")
    .replace(/^\[([^[\]]*)\]$/, "$1")
    .trim();
