import { type Block, meets, overlapping, type Span } from "../../kit/styled-text.ts";
import { type Key, keyOf, tidyTitle } from "./keys.ts";
import { inOrder, lengthOf, type Pages } from "./pages.ts";
import type { Correction } from "./reading.ts";
import { readLikePlaces, type Series, TABLE_WORDS } from "./series.ts";

/** Where a place's text begins and ends. */
export interface Outlined extends Span {
  readonly title: Span;
  readonly key: string | null;
  readonly name: string | null;
  readonly section: string | null;
}

interface Opening extends Pick<Outlined, "title" | "key" | "name"> {
  /** Of its heading, if it has one. */
  readonly level?: number;
  readonly series?: Series;
}

const NO_PLACE =
  /^(?:the )?(?:introduction|background|overview|summary|synopsis|credits?|contents|table of contents|licen[cs]e|open game|appendix|conclusion|aftermath|epilogue|hooks?|notes?|maps?|rumou?rs?|wandering|random|new (?:monsters|magic|spells)|monsters|bestiary|about|preface|foreword|abbreviations|pre-?gen\w*|getting started|running|concluding|adventure (?:hooks?|background|summary))\b/i;
const DIVISION =
  /^(?:the |[A-Z]\. |(?:dungeon )?level|part|chapter|section|\w+ (?:level|floor|wing)\b)|\b(?:lair|level|floor|dungeon|caves|key)\b/i;
const SAYS_NOTHING =
  /^(?:(?:room |map |area |dungeon |encounter )?keys?|(?:keyed )?(?:areas|locations|rooms|encounters)|transcription)$/i;

/** Where nothing is numbered, the places are the headings of one size, or else the bold words that paragraphs open with. */
function unnumbered(pages: Pages): Opening[] {
  const runIn = (block: Block): Span[] => {
    const bold = block.kind === "paragraph" ? pages.boldAt(block.start) : undefined;
    return bold && lengthOf(bold) < 50 && /[.:]/.test(pages.flat({ start: bold.end - 1, end: bold.end + 1 }))
      ? [bold]
      : [];
  };
  const kinds: (Span & { level?: number })[][] = [
    ...[1, 2, 3, 4, 5, 6].map((level) =>
      pages.blocks.filter((block) => block.kind === "heading" && block.level === level),
    ),
    pages.blocks.flatMap(runIn),
  ];
  const [best = []] = kinds
    .map((titles) => titles.filter((title) => !NO_PLACE.test(pages.words(title))))
    .filter((titles) => {
      const passages = titles.map(({ start }, at) => ({
        start,
        end: Math.min(titles[at + 1]?.start ?? Infinity, start + 500),
      }));
      const names = new Set(titles.map((title) => pages.words(title)));
      return titles.length > 2 && names.size > 0.6 * titles.length && readLikePlaces(pages, passages);
    })
    .sort((a, b) => b.length - a.length);
  return best.map(({ start, end, level }) => ({
    title: { start, end },
    level,
    key: null,
    name: tidyTitle(pages.words({ start, end })),
  }));
}

/** A lettered heading over numbered places is their section. */
const isDivider = (pages: Pages, key: Key, next: Key | undefined) =>
  key.series === "A" &&
  next !== undefined &&
  next.series !== "A" &&
  pages.words({ start: key.title.end, end: key.block.end }).length < 2;

function corrected(pages: Pages, found: readonly Opening[], corrections: readonly Correction[]): Opening[] {
  return corrections.reduce<Opening[]>(
    (openings, { is, start, end }) => {
      if (is !== "place" && is !== "no-place") return openings;
      const others = openings.filter(({ title }) => !meets(title, { start, end }));
      if (is === "no-place") return others;
      const title = { start, end: Math.min(end, start + 120) };
      const key = keyOf(pages, { ...title, kind: "heading" });
      return [
        ...others,
        { title, key: key?.key ?? null, name: key ? key.name : tidyTitle(pages.words(title)) || null },
      ];
    },
    [...found],
  );
}

export function outlineOf(pages: Pages, all: readonly Series[], corrections: readonly Correction[]): Outlined[] {
  const keyed = all
    .flatMap((series) => (series.is === "places" ? series.keys.map((key) => ({ ...key, in: series })) : []))
    .sort((a, b) => inOrder(a.title, b.title));
  const dividers = new Set(keyed.filter((key, at) => isDivider(pages, key, keyed[at + 1])).map(({ block }) => block));
  const found = keyed
    .filter(({ block }) => !dividers.has(block))
    .map(({ title, key, name, block, in: series }): Opening => ({ title, key, name, level: block.level, series }));
  // One room may be pasted alone, but one number in a whole book is no key.
  const isKeyed = found.length > 1 || (found.length === 1 && pages.text.length < 5000);
  const openings = corrected(pages, isKeyed ? found : unnumbered(pages), corrections).sort((a, b) =>
    inOrder(a.title, b.title),
  );

  const titles = openings.map(({ title }) => title);
  const merged = corrections.filter(({ is }) => is === "no-place");
  const headings = pages.blocks
    .filter((block) => block.kind === "heading" || dividers.has(block))
    .filter((block) => overlapping(titles, block).length === 0 && !merged.some((span) => meets(span, block)));

  let section: Block | undefined;
  /** The heading that the next places stand under: the last that is no aside, unless a larger one names the division. */
  const enter = (between: readonly Block[]) => {
    const named = between.filter(
      (block) => !NO_PLACE.test(pages.words(block)) && !TABLE_WORDS.test(pages.words(block)),
    );
    const last = named.at(-1);
    const divides = (block: Block) =>
      DIVISION.test(pages.words(block)) &&
      !SAYS_NOTHING.test(pages.words(block)) &&
      (block.level ?? 0) <= (last?.level ?? 0) &&
      block.start > 0;
    section = named.findLast(divides) ?? last ?? section;
  };
  enter(overlapping(headings, { start: 0, end: titles[0]?.start ?? 0 }));

  return openings.map(({ title, key, name, level, series }, at) => {
    const next = openings[at + 1];
    const limit = next?.title.start ?? pages.text.length;
    const between = overlapping(headings, { start: title.end, end: limit });
    const goesOn = next !== undefined && (next.series === series || next.series === undefined);
    const ends = (heading: Block) => {
      const words = pages.words(heading);
      if (level !== undefined && pages.document.bold.length + pages.document.italic.length > 0)
        return (heading.level ?? 0) <= level;
      return (
        DIVISION.test(words) ||
        (goesOn
          ? /^(?:wandering|random)/i.test(words)
          : !/^(?:treasure|traps?|tactics|creatures?|developments?)\b/i.test(words))
      );
    };
    const cut = between.findIndex(ends);
    const label = section && tidyTitle(pages.words(section));
    const place = {
      start: title.start,
      end: between[cut]?.start ?? limit,
      title,
      key,
      name,
      section: label && !SAYS_NOTHING.test(label) ? label : null,
    };
    if (cut >= 0) enter(between.slice(cut));
    return place;
  });
}
