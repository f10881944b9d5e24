import { oneLine } from "../../../src/kit/phrase.ts";
import { firstAfter } from "../../../src/kit/styled-text.ts";
import type { StatBlock } from "./blocks.ts";
import { isLabelled, isRunIn, isTitle, tidyName } from "./names.ts";
import { type Headings, type Line, linesOf } from "./page.ts";

/** What a bestiary prints around a stat block. */
export interface Surroundings {
  /** The name that stands over it, on a line of its own. */
  readonly title?: string;
  /** The same, where the line above the block may be the headings of its columns. */
  readonly tableTitle?: string;
  readonly about: string;
  /** What is said under the heading of its whole kind, such as `Dragon` for `Dragon, Red`. */
  readonly kin: string;
  readonly written: string;
}

const MOST_LINES_ABOVE = 80;
const LONGEST_PROSE = 12_000;
const PART =
  /^(?:combat|habitat\b.*|ecology|society|description|appearance|tactics|special\b.*|abilities|traits|(?:\w+ )?actions|reactions|stat(?:istic)?s|treasure|notes?|str\b.*)\W*$/i;
const CHAPTER = /\b(?:monsters|bestiary|appendix|chapter|creatures|descriptions|encounters|contents)\b|^.?$/i;
const SIZE_AND_TYPE =
  /^(?:[LNC][GNE]? )?(?:tiny|small|medium|large|huge|gargantuan) (?:\w+ )?(?:aberration|animal|beast|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity|ooze|outsider|plant|undead|vermin)\b(?:$| ?[,(])/i;

const endOf = (block: StatBlock): number => block.reduce((_, { end, value }) => end + value.length, 0);
const labelIn = ({ text }: Line): string => /^[^:\t\d]*/.exec(text.trim())?.[0].trim().toLowerCase() ?? "";
const isProse = ({ text }: Line): boolean => text.length > 60 && !isLabelled(text);

/** What opens a line near most of a book's blocks is one of its labels, whatever it looks like. */
function ownLabels(stretches: readonly (readonly Line[])[]): Set<string> {
  const counts = new Map<string, number>();
  for (const lines of stretches)
    for (const label of new Set(lines.map(labelIn))) counts.set(label, (counts.get(label) ?? 0) + 1);
  const usual = Math.max(2, 0.6 * stretches.length);
  return new Set([...counts].flatMap(([label, count]) => (label !== "" && count >= usual ? [label] : [])));
}

/** The last line that could be a name, or the heading over it if no prose comes between. */
function titleAmong(lines: readonly Line[], labels: ReadonlySet<string>): Line | undefined {
  const said = lines.filter(({ text }) => text.trim() !== "");
  const possible = said.filter(({ text, level }) => {
    const words = oneLine(text);
    const isRow = /\S\t+\S/.test(text) || /^[^:]+:$/.test(words.replace(/data sheet:/i, ""));
    return (
      (level === undefined ? isTitle(words) : words.length <= 80 && !/: \S/.test(words)) &&
      !isRow &&
      !PART.test(words) &&
      !SIZE_AND_TYPE.test(words)
    );
  });
  // A label with a line to itself has its value on the next.
  const values = new Set(
    said.filter((_, at) => labels.has(said[at - 1]?.text.trim().replace(/:$/, "").toLowerCase() ?? "")),
  );
  const names = possible.filter(
    (line) => !labels.has(labelIn(line)) && (!values.has(line) || (line.level !== undefined && line === possible[0])),
  );
  const last = names.at(-1) ?? possible.at(-1);
  const heading = names.findLast(({ level }) => level !== undefined);
  if (!last || !heading || CHAPTER.test(heading.text)) return last;
  return said.some((line) => line.start > heading.start && line.start < last.start && isProse(line)) ? last : heading;
}

export function surroundingsOf(text: string, headings: Headings, blocks: readonly StatBlock[]): Surroundings[] {
  const lines = linesOf(text, headings);
  const lineAt = (offset: number) => firstAfter(lines, offset - 1);
  const stretches = blocks.map((block, at) => {
    const [after, first] = [at === 0 ? 0 : lineAt(endOf(blocks[at - 1] ?? [])) + 1, lineAt(block[0]?.start ?? 0)];
    return lines.slice(Math.max(after, first - MOST_LINES_ABOVE), first);
  });
  const labels = ownLabels(stretches);
  const titles = blocks.map((block, at) =>
    isRunIn(block[0]?.lead ?? "") ? undefined : titleAmong(stretches[at] ?? [], labels),
  );
  const proseOf = (some: readonly Line[]) =>
    some
      .flatMap((line) =>
        isLabelled(line.text) && labels.has(labelIn(line)) && !/^breath/i.test(line.text) ? [] : line.text,
      )
      .join("\n");
  const kinds = kindsIn(text, lines, new Set(titles));

  return blocks.map((block, at) => {
    const [title, above, start, end] = [titles[at], stretches[at] ?? [], block[0]?.start ?? 0, endOf(block)];
    const next = blocks[at + 1]?.[0];
    const until = next ? (titles[at + 1]?.start ?? lines[lineAt(next.start)]?.start ?? 0) : text.length;
    const below: Line[] = [];
    for (const line of lines.slice(lineAt(end) + 1, until >= text.length ? undefined : lineAt(until))) {
      const isOver = title ? (line.level ?? Infinity) <= (title.level ?? 7) && !PART.test(line.text) : line.text === "";
      if (isOver || line.start > end + LONGEST_PROSE) break;
      below.push(line);
    }
    // What looks like a title, last of all, is a part of the next one's.
    below.length = below.findLastIndex((line) => line.text.trim() !== "" && !isTitle(oneLine(line.text))) + 1;
    const before = title
      ? above.filter((line) => line.start > title.start && !isLabelled(line.text) && !isTitle(oneLine(line.text)))
      : [];
    const between = block.slice(1).flatMap(({ lead }) => (lead.trim().length > 60 ? [lead] : []));
    const rest = text
      .slice(end, Math.min(end + LONGEST_PROSE, lines[lineAt(end)]?.end ?? end, Math.max(end, until)))
      .replace(/^[\s.;)]+/, "");
    const about = [proseOf(before), ...between, `${rest}\n${proseOf(below)}`]
      .map((part) => part.trim())
      .filter(Boolean)
      .join("\n\n");
    const header = above.findLast((line) => line.text.trim() !== "");
    const tableTitle =
      title &&
      titleAmong(
        above.filter((line) => line !== header),
        labels,
      );
    const name = title && tidyName(title.text);
    return {
      title: name,
      tableTitle:
        tableTitle &&
        `${tidyName(tableTitle.text.replace(/\(.*/, ""))} ${/\(.*/.exec(tableTitle.text)?.[0] ?? ""}`.trim(),
      about,
      kin: kinds.get((tableTitle ?? title)?.text.split(/[,(]/)[0]?.trim().toLowerCase() ?? "") ?? "",
      written: `${text.slice(Math.max(title?.start ?? start, start - 200), Math.min(end, start + LONGEST_PROSE))}\n${about}`,
    };
  });
}

/** By name: the prose under each heading that has no stat block of its own. */
function kindsIn(text: string, lines: readonly Line[], titles: ReadonlySet<Line | undefined>): Map<string, string> {
  const headings = lines.filter(({ level }) => level !== undefined);
  return new Map(
    headings.flatMap((heading, at) => {
      const [next, end] = [headings[at + 1], heading.end + LONGEST_PROSE];
      const prose = text.slice(heading.end, Math.min(next?.start ?? end, end));
      return titles.has(heading) || /\barmou?r class[:\t]/i.test(prose)
        ? []
        : [[oneLine(heading.text).toLowerCase(), prose] as const];
    }),
  );
}
