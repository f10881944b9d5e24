import { oneLine } from "../../../src/kit/phrase.ts";
import { fieldOf, type StatBlock } from "./blocks.ts";
import { cellsOf, countColumns, isShared, looksTabular } from "./columns.ts";
import { columnNames, nameIn, stemsOf, tidyName } from "./names.ts";
import type { Surroundings } from "./surroundings.ts";
import { isFigure, type Statistic } from "./vocabulary.ts";
import { sentencesOf } from "./words.ts";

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
  /** The part of it that is not about a creature in another column as well. */
  readonly looks?: string;
  readonly warnings: readonly string[];
}

type Draft = Entry & { values: Values; warnings: string[] };

const LONGEST_NAME = 8;
const MOST_TOLD_APART = 12;

export function entriesOf(block: StatBlock, around: Surroundings): Entry[] {
  const { title, about, kin, written } = around;
  const count = countColumns(block);
  const prose = { about, kin, written, described: title !== undefined };
  if (count > 1) {
    const entries = columnEntries(block, count, around);
    const names = entries.map(({ name }) => name ?? "");
    return entries.map((entry, at) => ({
      ...entry,
      ...prose,
      ...(count <= MOST_TOLD_APART && aboutOne(about, names, at)),
    }));
  }
  const entry = onlyEntry(block);
  const name = entry.values.name === undefined && title ? title : entry.name;
  const isSentence = (name ?? "").split(" ").length > LONGEST_NAME;
  return [
    {
      ...entry,
      ...prose,
      name,
      warnings: [...entry.warnings, ...(isSentence ? ["its name may be a part of a sentence."] : [])],
    },
  ];
}

/** Without what is only about the creatures in the other columns. What is said of the first of them holds for all. */
function aboutOne(about: string, names: readonly string[], own: number): { about: string; looks: string } {
  const wordsOf = (name: string): string[] => name.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
  const marks = names.map((name) => {
    const words = wordsOf(name).filter((word) => !names.every((other) => wordsOf(other).includes(word)));
    return new RegExp(`\\b(?:${words.join("|").replace(/fe?\b/g, "[fv]e?") || "$^"})(?:e?s)?\\b`, "i");
  });
  const subjectOf = (words: string) => {
    const places = marks.map((mark) => words.slice(0, 60).search(mark));
    return places.indexOf(Math.min(...places.filter((place) => place >= 0)));
  };
  const [kept, looks]: [string[], string[]] = [[], []];
  for (const [at, paragraph] of about.split(/\n{2,}/).entries()) {
    let subject = at === 0 ? 0 : Math.max(0, subjectOf(paragraph));
    const sentences = sentencesOf(paragraph).filter((sentence) => {
      if (subjectOf(sentence) >= 0) subject = subjectOf(sentence);
      if (subject === own) looks.push(sentence);
      return subject === own || subject === 0;
    });
    kept.push(sentences.join(" "));
  }
  return { about: kept.filter(Boolean).join("\n\n"), looks: looks.join(" ") };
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

function columnEntries(block: StatBlock, count: number, around: Surroundings): Entry[] {
  const named = fieldOf(block, "name");
  const names = (named && cellsOf(named, count)?.map(tidyName)) ?? columnNames(block[0]?.lead ?? "", count, around);
  const entries = names.map((name): Draft => ({ ...asTitled(name, around.tableTitle), values: {}, context: "" }));
  // Where tabs part the cells, one cell that spans the table holds for all of it.
  const isTabbed = /\S\t+\S/.test(fieldOf(block, "armorClass")?.value ?? "");
  const seen = new Set<Statistic>(["other"]);
  for (const field of block) {
    if (seen.has(field.statistic)) continue;
    seen.add(field.statistic);
    const spans = isTabbed && !/\S\t+\S/.test(field.value) && field.statistic !== "hitDice";
    const cells = spans ? null : (cellsOf(field, count)?.map(withoutDashes) ?? null);
    const read = isFigure(field.statistic) || field.statistic === "magicResistance";
    const unclear = !cells && !spans && read && !isShared(field);
    for (const [index, { values, warnings }] of entries.entries()) {
      if (unclear)
        warnings.push(`"${oneLine(field.value)}" does not divide into ${count} columns, so it was left out.`);
      else {
        const own = cells?.slice(0, index + 1).findLast((cell) => !/^(?:same|ditto|")$/i.test(cell));
        values[field.statistic] = tidyValue(own ?? withoutDashes(field.value));
      }
    }
  }
  return entries;
}

const withoutDashes = (cell: string): string => oneLine(cell).replace(/^- ?(\S.*?) ?-$/, "$1");

/** A table that was copied from another creature's may have kept its headings: `Elemental, Earth` under `Elemental, Cold`. */
function asTitled(name: string, title = ""): { name: string; warnings: string[] } {
  const [, kind = "", sort] = /^(.+), ([^,(]+)$/.exec(title) ?? [];
  const [, head = "", tail = ""] = /^(.+), ([^,]+)$/.exec(name) ?? [];
  const isLike = (words: string) =>
    stemsOf(words).length === 0 || stemsOf(words).some((stem) => stemsOf(name).includes(stem));
  if (sort === undefined || !head.includes(kind) || isLike(sort) || stemsOf(tail).length === 0)
    return { name, warnings: [] };
  return { name: `${head}, ${sort}`, warnings: [`its table calls it "${name}", and its heading was believed.`] };
}

/** Without the punctuation that separates it from the next, or the brackets that a form puts around it. */
const tidyValue = (value: string): string =>
  oneLine(value)
    .replace(/[ ,;([]+$/, "")
    .replace(/^\[([^[\]]*)\]$/, "$1")
    .trim();
