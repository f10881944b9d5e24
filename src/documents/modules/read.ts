import { sumBy } from "../../kit/arithmetic.ts";
import type { Importer } from "../../kit/importer.ts";
import { type Block, firstAfter, meets, overlapping, type Span, type StyledText } from "../../kit/styled-text.ts";
import { type Printing, printingsOf } from "./creatures.ts";
import { referencesAmong, trapsIn } from "./features.ts";
import { Muster } from "./foes.ts";
import { type Key, keyOf, tidyTitle, withoutCounts } from "./keys.ts";
import { Roll } from "./mentions.ts";
import { type Outlined, outlineOf } from "./outline.ts";
import { apartFrom, holds, inOrder, lengthOf, Pages } from "./pages.ts";
import { aloudIn, proseOf } from "./prose.ts";
import type { Correction, Doubt, FoundPlace, FoundTable, ModuleReading } from "./reading.ts";
import { seriesOf } from "./series.ts";
import { statisticsIn } from "./statistics.ts";
import { tablesIn } from "./tables.ts";
import { treasureIn } from "./treasure.ts";

export interface ReadingOptions<Detail> {
  /** Without one, statistics and coins stay as they are printed. */
  readonly importer?: Importer<Detail>;
  /** The names of the creatures that the game has already. */
  readonly library?: readonly string[];
  readonly corrections?: readonly Correction[];
}

const bodyOf = ({ title, end }: Outlined): Span => ({ start: title.end, end });

/** A list of statistics may follow the last place with no heading. It names creatures that only other places speak of, and that they printed no statistics for. */
function withoutAppendix(pages: Pages, places: readonly Outlined[], printings: readonly Printing[]): Outlined[] {
  const firstPrinted = new Map(printings.toReversed().map(({ naming, start }) => [naming.name.toLowerCase(), start]));
  return places.map((place, at) => {
    if (places[at + 1]?.start === place.end) return place;
    const first = overlapping(printings, bodyOf(place))
      .slice(0, 20)
      .find(({ naming, start }) => {
        if (!naming.apart || naming.count !== undefined) return false;
        if ((firstPrinted.get(naming.name.toLowerCase()) ?? start) < place.start) return false;
        const isIn = (span: Span) => new Roll([naming.name], []).mentionsIn(pages, span).length > 0;
        return !isIn({ start: place.start, end: start }) && places.slice(Math.max(0, at - 60), at).some(isIn);
      });
    const rest = { start: first?.start ?? place.end, end: place.end };
    const listed = overlapping(printings, rest);
    const isList = listed.length > 1 && sumBy(listed, (each) => lengthOf(each)) > 0.6 * pages.words(rest).length;
    return isList ? { ...place, end: rest.start } : place;
  });
}

/** A key that was passed over, though it would fit where it stands. */
function mayBePlace(pages: Pages, place: Outlined, keys: readonly Key[]): Doubt[] {
  const number = Number(/\d+(?=\D*$)/.exec(place.key ?? "")?.[0]);
  return keys
    .filter(
      ({ from, manner, name }) =>
        !manner.startsWith("bare") && name !== null && (from === number || from === number + 1),
    )
    .map(({ title }) => ({
      ...title,
      question: `“${tidyTitle(pages.words(title))}” may be a place of its own.`,
      answers: [
        { label: "Split it off", correction: { ...title, is: "place" } },
        { label: "Keep as one", correction: { ...title, is: "right" } },
      ],
    }));
}

/** A file's name is no title. */
function titleOf(pages: Pages, before: number): string | null {
  const isTitle = (block: Block) =>
    block.start < before &&
    pages.words(block).length < 70 &&
    !/_|:\s\S+$|^(?:transcription|page)/i.test(pages.words(block));
  const first = pages.blocks.slice(0, 12).find(isTitle);
  return tidyTitle(pages.document.title ?? (first ? pages.words(first).replace(/ By .*/, "") : "")) || null;
}

function surveyed(document: StyledText, corrections: readonly Correction[]) {
  const pages = new Pages(document);
  const statistics = statisticsIn(pages);
  const keys = pages.blocks.flatMap((block) =>
    overlapping(statistics, { ...block, end: block.start + 1 }).length > 0 ? [] : (keyOf(pages, block) ?? []),
  );
  const series = seriesOf(pages, withoutCounts(pages, keys, statistics));
  return { pages, statistics, series, outline: outlineOf(pages, series, corrections) };
}

export const hasPlaces = (document: StyledText): boolean => surveyed(document, []).outline.length > 0;

/** Finds a module's places, creatures, treasure and tables. All its text ends up in a place or a passage. */
export function readModule<Detail>(
  document: StyledText,
  { importer, library = [], corrections = [] }: ReadingOptions<Detail> = {},
): ModuleReading<Detail> {
  const { pages, statistics, series, outline } = surveyed(document, corrections);
  const laid = tablesIn(pages, series, corrections).filter(
    (table) => !overlapping(outline, table).some(({ title }) => meets(title, table)),
  );

  // A title that has the statistics' label in it, as in “4. Six orcs: AC 6”, is left for the name to be found in.
  const openings = [
    ...outline.map(({ title, name }) => ({ ...title, name })),
    ...laid.flatMap(({ rows }) => rows.map(({ start }) => ({ start: start - 1, end: start }))),
  ].sort(inOrder);
  const printings = printingsOf(statistics, {
    pages,
    openings,
    corrections,
    importer,
    known: new Roll([], library).heads,
  });
  const outlined = withoutAppendix(pages, outline, printings);
  const muster = new Muster(pages, printings, outlined, library, corrections);
  const referencesIn = referencesAmong(pages, outlined);
  const open = (doubts: readonly Doubt[]) =>
    doubts.filter(
      (doubt) =>
        !corrections.some(
          (each) =>
            each.start === doubt.start ||
            holds(each, doubt) ||
            doubt.answers.some(({ correction }) => correction.start === each.start),
        ),
    );
  const passedOver = series
    .flatMap(({ is, keys }) => (is === "list" && keys.length < 3 ? keys : []))
    .map((key) => ({ ...key, ...key.title }))
    .sort(inOrder);

  const places = outlined.map((place, at): FoundPlace => {
    const body = bodyOf(place);
    const own = apartFrom(body, laid);
    const aloud = aloudIn(pages, body, statistics, corrections);
    const mustered = own.map((span) => muster.foesIn(span));
    const foes = mustered.flatMap((each) => each.foes);
    const hoards = own.map((span) => treasureIn(pages, span, { statistics, foes, corrections, importer }));
    return {
      ...place,
      aloud,
      readAloud: proseOf(pages, aloud),
      notes: proseOf(pages, apartFrom(body, aloud)),
      foes,
      treasure: hoards.flatMap(({ treasure }) => treasure),
      traps: trapsIn(pages, body),
      references: referencesIn(body, at),
      doubts: open([
        ...[...mustered, ...hoards].flatMap(({ doubts }) => doubts),
        ...mayBePlace(pages, place, overlapping(passedOver, body)),
      ]).sort(inOrder),
    };
  });

  /** What stands between two sections introduces the later. */
  const sectionAt = ({ start }: Span) => places[firstAfter(places, start)]?.section ?? null;
  const tables = laid.map(({ introduction, ...table }): FoundTable => {
    const isOfFoes = /wandering|encounter|monsters|happenings/i.test(`${table.name} ${introduction}`);
    const isOfTalk = /rumou?r|legend|gossip|hook/i.test(table.name);
    const mustered = isOfTalk ? [] : table.rows.map((row) => muster.foesIn(row, isOfFoes));
    const rows = table.rows.map((row, at) => ({
      from: row.from,
      to: row.to,
      text: pages.words(row),
      foes: mustered[at]?.foes ?? [],
    }));
    const wandering = rows.filter(({ foes }) => foes.length > 0).length >= rows.length / (isOfFoes ? 4 : 2);
    const doubts = open([...table.doubts, ...(wandering ? mustered.flatMap((each) => each.doubts) : [])]);
    return { ...table, section: sectionAt(table), rows, wandering, doubts };
  });

  const passages = apartFrom({ start: 0, end: pages.text.length }, places).map((span) => ({
    section: sectionAt(span),
    text: proseOf(pages, [span]),
  }));
  const named = [...new Set(places.flatMap(({ treasure }) => treasure.flatMap(({ name }) => name ?? [])))];
  const described = importer?.described(document) ?? [];
  const items = named
    .filter((name) => !described.some(({ entry }) => entry.name.toLowerCase() === name.toLowerCase()))
    .flatMap((name) => importer?.item(name) ?? []);
  return {
    title: titleOf(pages, places[0]?.start ?? Infinity),
    places,
    creatures: [...new Set(printings.map(({ creature }) => creature))],
    tables,
    entries: [...described, ...items],
    passages: passages.filter(({ text }) => text !== ""),
  };
}
