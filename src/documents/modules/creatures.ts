import type { Importer } from "../../kit/importer.ts";
import { firstAfter, overlapping, type Span } from "../../kit/styled-text.ts";
import { labelled, type Naming, namingOf, tidyName } from "./naming.ts";
import type { Pages } from "./pages.ts";
import type { Correction, FoundCreature } from "./reading.ts";
import { CLASS_LEVEL, type Statistics } from "./statistics.ts";

/** One printing of a creature's statistics. */
export interface Printing<Detail = unknown> extends Span {
  readonly statistics: Span;
  readonly naming: Naming;
  readonly creature: FoundCreature<Detail>;
}

/** A place's or a row's opening words. No name is looked for before them. */
export interface Opening extends Span {
  readonly name?: string | null;
}

const NUMERALS = [
  [100, "C"],
  [90, "XC"],
  [50, "L"],
  [40, "XL"],
  [10, "X"],
  [9, "IX"],
  [5, "V"],
  [4, "IV"],
  [1, "I"],
] as const;
function roman(number: number): string {
  const [worth, letters] = NUMERALS.find(([each]) => each <= number) ?? [];
  return worth === undefined ? "" : letters + roman(number - worth);
}

/** Two printings are one creature though their hit points were rolled apart. */
const essence = (printed: string) =>
  printed.toLowerCase().replace(/\bhp:? ?\d+(?:[, ]+\d+\b(?![d+-]))*(?: each)?|\bxp \d+|\bea\b|[^\p{L}\d+½-]/gu, "");

interface Context<Detail> {
  readonly pages: Pages;
  readonly openings: readonly Opening[];
  readonly known: ReadonlySet<string>;
  readonly corrections: readonly Correction[];
  readonly importer?: Importer<Detail>;
}

/** The words that go on about a creature: the list under its statistics, or the rest of their paragraph. */
function about(pages: Pages, statistics: Span, limit: number): string {
  const [own, ...later] = pages.blocksIn({ start: statistics.end - 1, end: Math.min(limit, statistics.end + 1200) });
  const others = later.findIndex(
    (block) =>
      block.kind !== "item" &&
      !(block.boxed && own?.boxed) &&
      !/^(?:Spells|Special|Magic Items)/.test(pages.words(block)),
  );
  return [{ start: statistics.end, end: own?.end ?? statistics.end }, ...(others < 0 ? later : later.slice(0, others))]
    .map((each) => pages.words(each))
    .join("\n")
    .trim();
}

export function printingsOf<Detail>(
  all: readonly Statistics[],
  { pages, openings, known, corrections, importer }: Context<Detail>,
): Printing<Detail>[] {
  const namings = all.map((statistics, at): Naming => {
    const opening = openings[firstAfter(openings, statistics.start) - 1];
    const from = Math.max(opening?.end ?? 0, all[at - 1]?.end ?? 0);
    const told = corrections.findLast(
      (each) =>
        each.is === "foe" &&
        each.start >= from &&
        each.start < statistics.start &&
        statistics.start - each.end < 300 &&
        each.count === undefined,
    );
    const fallback = {
      start: statistics.start,
      end: statistics.start,
      name: tidyName(opening?.name ?? "", true) || "Creature",
      rivals: [],
    };
    return (
      (told && labelled(pages, { start: told.start, end: Math.min(told.end, statistics.start) })) ??
      namingOf(pages, statistics, from, known) ??
      fallback
    );
  });

  const kinds = new Map<string, Map<string, FoundCreature<Detail>>>();
  return all.flatMap((statistics, at) => {
    const naming = namings[at];
    if (!naming) return [];
    const words = pages.text.slice(
      statistics.start + Number(statistics.bracketed),
      statistics.end - Number(statistics.bracketed),
    );
    const isLines = pages.blocksIn(statistics).length > 3 || /^[\p{L} ]{6,}:/u.test(words);
    const level = CLASS_LEVEL.exec(pages.words({ start: naming.start, end: statistics.start }).slice(-90))?.[0];
    const printed = [level, isLines ? words.replace(/\s*\n\s*/g, "\n") : words.replace(/\s+/g, " ")]
      .filter(Boolean)
      .join(", ")
      .trim();
    const alike = kinds.get(naming.name.toLowerCase()) ?? new Map<string, FoundCreature<Detail>>();
    kinds.set(naming.name.toLowerCase(), alike);
    const make = (): FoundCreature<Detail> => {
      const name = alike.size === 0 ? naming.name : `${naming.name} ${roman(alike.size + 1)}`;
      const next = overlapping(openings, { start: statistics.end, end: statistics.end + 1200 })[0]?.start;
      const limit = Math.min(next ?? Infinity, namings[at + 1]?.start ?? Infinity, pages.text.length);
      const hitPoints =
        Number(/(?<=\bhp:? ?)\d{1,4}(?![\dd])|(?<=\()\d{1,4}(?= ?hp\))/i.exec(printed)?.[0]) || undefined;
      const imported = importer?.creature({
        name,
        statistics: printed,
        about: about(pages, statistics, Math.max(limit, statistics.end)),
      });
      return { start: statistics.start, end: statistics.end, name, printed, hitPoints, imported };
    };
    const creature = alike.get(essence(printed)) ?? make();
    alike.set(essence(printed), creature);
    const isNear = statistics.start - naming.end < 200;
    return [{ start: isNear ? naming.start : statistics.start, end: statistics.end, statistics, naming, creature }];
  });
}
