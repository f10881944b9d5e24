import { singular } from "../../kit/nouns.ts";
import { type Block, firstAfter, overlapping, type Span } from "../../kit/styled-text.ts";
import { lengthOf, type Pages } from "./pages.ts";

// A block that starts with a number may be a place, a row of a table, or a line of the contents. This only says how it looks.

export interface Key {
  readonly block: Block;
  /** The key and its title. */
  readonly title: Span;
  readonly key: string;
  readonly name: string | null;
  /** What its neighbours in a series share, such as the H of H5. Letters alone have `A`. */
  readonly series: string;
  readonly from: number;
  readonly to: number;
  /** How it is set in type. */
  readonly manner: string;
  /** From 0, for a bare number, upwards: how much it is dressed as a place. */
  readonly dress: number;
}

const WORD = "(?:[Rr]oom|ROOM|[Aa]rea|AREA|[Ll]ocation|LOCATION|[Hh]ex|HEX|Cave|CAVE|Chamber|Encounter(?: [Aa]rea)?)s?";
const ID = String.raw`(?:[A-Z]{1,2}-?)?\d{1,4}(?:\.\d{1,2}(?!\d))?(?:[a-zA-Z](?![\p{L}\d]))?`;
const KEY = new RegExp(
  String.raw`^(${WORD} +)?[#(\[]?(${ID}(?:(?: ?[-–] ?|, +| +(?:to|and|&) +)${ID}){0,8}|[A-Z](?=[.:)]))(?:([.:)\]]+| +[-–—|]+|—)(?: +|$|(?=\p{Lu}))|( +|$))`,
  "u",
);
const SMALL_WORDS = /\b(?:of|the|and|with|to|in|on|at|for|from|or|an?)\b/g;
const VERB = /\b(?:is|are|has|have|was|will|can|this|these|there|here|you|contains?|leads?|stands?|lies?)\b/i;

const isCapitals = (words: string) => /\p{Lu}{3}/u.test(words) && !/\p{Ll}/u.test(words.replace(/\([^)]*\)?/g, ""));
const isTitleCase = (words: string) =>
  !/(?:^| )\p{Ll}/u.test(
    words
      .replace(/\([^)]*\)?/g, "")
      .replace(SMALL_WORDS, "")
      .replace(/ +/g, " ")
      .trim(),
  );

/** How far the words after a key are its title, and whether the type says so or it is only a short first sentence. */
function titleAfter(pages: Pages, block: Block, start: number): { end: number; marked: boolean } | undefined {
  const rest = pages.flat({ start, end: Math.min(block.end, start + 160) });
  if (block.kind === "heading") return { end: block.end, marked: true };
  const cell = block.kind === "row" ? /^[^\t.]{2,40}\t/.exec(pages.text.slice(start, block.end))?.[0] : undefined;
  if (cell !== undefined) return { end: start + cell.length, marked: true };
  const bold = pages.boldAt(start);
  const isOff = (end: number) =>
    /[.:]\s*$/.test(pages.flat({ start, end })) ||
    /^\s*(?:[.:(–—-]|\p{Lu}|\d|$)/u.test(pages.flat({ start: end, end: Math.min(block.end, end + 4) }));
  if (bold && bold.end - start <= 80 && bold.end <= block.end && isOff(bold.end))
    return { end: bold.end, marked: true };
  const [lead, words = "", stop] =
    /^((?:[^.:!?(]|\([^)]*\)|(?<=\bS[Tt])\.){2,110}?)(:|[.!?]| [–—]|$)(?: |$)/.exec(rest) ?? [];
  const count = words
    .replace(/\([^)]*\)/g, "")
    .trim()
    .split(/ +/).length;
  if (lead !== undefined && /^["“']?\p{Lu}/u.test(words)) {
    const end = start + lead.trimEnd().length;
    if (isCapitals(words) || (stop !== "." && count <= 7 && isTitleCase(words))) return { end, marked: true };
    if (count <= 4 && !VERB.test(words) && !/\d|,/.test(words)) return { end, marked: count > 1 && isTitleCase(words) };
  }
  const capitals = /^(?:[\p{Lu}'’&/-]{2,} +)+(?=\p{Lu}\p{Ll}|A )/u.exec(rest)?.[0];
  return capitals && capitals.length > 4 ? { end: start + capitals.trimEnd().length, marked: true } : undefined;
}

/** Without the remark that may follow it, such as where its map is. */
export const tidyTitle = (words: string): string =>
  words
    .slice(0, 300)
    .replace(/\s*\((?:see|map|EL|CR)\b[^)]*\)/gi, "")
    .replace(/^[\s.:–—-]+|[\s.:–—-]+$/g, "")
    .slice(0, 80)
    .toWellFormed();

/** Leaves out the headings that count creatures, as “3 Ghouls” does over their statistics and under a place's heading. */
export function withoutCounts(pages: Pages, keys: readonly Key[], statistics: readonly Span[]): Key[] {
  let outer = Infinity;
  return keys.filter(({ block, from, name }) => {
    if (block.kind !== "heading") return true;
    const at = firstAfter(pages.blocks, block.end);
    const isCount =
      (block.level ?? 0) > outer &&
      from > 1 &&
      name !== null &&
      singular(name) !== name &&
      /^\d+ \p{L}/u.test(pages.words(block)) &&
      pages.blocks.slice(at, at + 2).some(({ start }) => overlapping(statistics, { start, end: start + 1 }).length > 0);
    if (!isCount) outer = block.level ?? 0;
    return !isCount;
  });
}

export function keyOf(pages: Pages, block: Block): Key | undefined {
  const opening = pages.flat({ start: block.start, end: Math.min(block.end, block.start + 90) });
  const [lead, word, key = "", stop] = KEY.exec(opening) ?? [];
  if (lead === undefined) return undefined;
  const start = block.start + lead.length;
  const bold = pages.boldAt(block.start + lead.search(/[\p{L}\d]/u));
  const setOff =
    block.kind === "heading" || block.kind === "row" || word !== undefined || (bold !== undefined && bold.end <= start);
  // With no stop after it, a number may as well be counting something.
  if (stop === undefined && !setOff && !/^(?:\p{Lu}|\d+d\d|\d+(?:-\d+)? \p{L}|["“])/u.test(opening.slice(lead.length)))
    return undefined;

  // “Room 4 lies to the north” only speaks of one.
  if (stop === undefined && word !== undefined && /^[\p{Ll}(]/u.test(opening.slice(lead.length))) return undefined;

  const found = start < block.end ? titleAfter(pages, block, start) : undefined;
  const title = { start: block.start, end: found?.end ?? start };
  const numbers = (key.replace(/(\d)\.(\d\d)/g, "$1$2").match(/\d+/g) ?? []).map(Number);
  const [from = key.charCodeAt(0) - 64, to = from] = [numbers[0], numbers.at(-1)];
  const isCounting = stop === undefined && !setOff;
  const marks = [
    block.kind === "heading" && `heading ${block.level ?? 0}`,
    word?.trim().toLowerCase().replace(/s$/, ""),
    bold !== undefined && lengthOf(bold) < 120 && "bold",
    found?.marked === true && "titled",
  ].filter((mark) => typeof mark === "string");
  return {
    block,
    title,
    from,
    to,
    key: key.replace(/\s+/g, " "),
    name: (found && tidyTitle(pages.words({ start, end: found.end }))) || null,
    series: numbers.length === 0 ? "A" : `${/^[A-Z]*/.exec(key)?.[0] ?? ""}${/\d\.\d/.test(key) ? "." : ""}0`,
    manner:
      block.kind === "row" ? "row" : isCounting ? `bare ${marks[0] === "bold" ? "bold" : ""}` : (marks[0] ?? "plain"),
    dress:
      block.kind === "row"
        ? 0
        : isCounting
          ? Number(marks.length > 1 || isCapitals(pages.words({ start, end: title.end })))
          : marks.length,
  };
}
