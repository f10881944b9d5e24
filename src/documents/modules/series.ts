import { sumBy } from "../../kit/arithmetic.ts";
import { firstAfter, type Span } from "../../kit/styled-text.ts";
import type { Key } from "./keys.ts";
import type { Pages } from "./pages.ts";

// Keys are judged by the company that they keep: a series is all places, or all a table, or neither.

export interface Series {
  readonly keys: readonly Key[];
  readonly is: "places" | "table" | "list";
}

/** A place's own list may stand between two keys, so several series are open at once. */
const MOST_OPEN = 6;

function inSeries(keys: readonly Key[]): Key[][] {
  const all: Key[][] = [];
  let open: Key[][] = [];
  for (const key of keys) {
    const fit = (series: readonly Key[]) => {
      const last = series.at(-1);
      if (last?.series !== key.series) return 0;
      const alike = last.manner === key.manner;
      // A title may be missing here and there.
      const nearly = [last, key].every(({ manner }) => manner === "plain" || manner === "titled");
      const step = key.from - last.to;
      if (step === 1 || (step === 0 && last.key !== key.key)) return alike ? 4 : nearly ? 3 : 0;
      const mayJump = key.dress > 0 && last.dress > 0 ? (key.series.includes(".") || key.from > 99 ? 200 : 12) : 2;
      return alike && step > 1 && step <= mayJump ? 2 : 0;
    };
    const [best] = open.filter((series) => fit(series) > 0).sort((a, b) => fit(b) - fit(a));
    const series = best ?? [];
    if (!best) all.push(series);
    series.push(key);
    open = [series, ...open.filter((each) => each !== series)].slice(0, MOST_OPEN);
  }
  return all;
}

export const TABLE_WORDS =
  /\b(?:rumou?rs?|table|random|wandering|roll)\b|(?:^|\(|\t)\d?d(?:\d{1,3}|%)(?:\)|\s)|\b\d?d\d{1,3}\W*$/i;
const PLACE_WORDS =
  /\b(?:rooms?|chambers?|doors?|halls?|hallway|caves?|cavern|stair\w*|corridors?|passages?|tunnel|entrance|north\w*|south\w*|east\w*|west\w*|floor|walls?|ceiling|pit|here)\b/i;
/** The head of a table whose rows are places. */
const KEY_COLUMNS = /^(?:(?:#|no\.?|key) )?(?:room|area|location)\b/i;
const BOOK_LABEL = /\b(?:Range|Duration|Casting Time|No\. Appearing|Frequency|Treasure Type)\s*:/i;

/** Whether most of some passages read like places. */
export function readLikePlaces(pages: Pages, passages: readonly Span[]): boolean {
  const share = (pattern: RegExp) =>
    passages.filter((each) => pattern.test(pages.words(each))).length / passages.length;
  return share(PLACE_WORDS) >= 0.45 && share(BOOK_LABEL) < 0.3;
}

/** The names of a table's columns, in text that has lost its cells. */
export const COLUMNS =
  /^(?:(?:die|dice|roll|\d?d(?:\d{1,3}|%)) )+(?:(?:monsters?|creatures?|encounters?|results?|number|no\.|appearing|#) ?)+$/i;

/** The two blocks above a key and its columns' names, which may say what its series is. */
export const above = (pages: Pages, { block }: Key) => {
  const at = firstAfter(pages.blocks, block.start);
  const last = pages.blocks[at - 1];
  return pages.blocks.slice(Math.max(0, at - (last && COLUMNS.test(pages.words(last)) ? 3 : 2)), at);
};

/** It has no text of its own but a page's number, or none at all where the same title comes again. */
function isContents(pages: Pages, keys: readonly Key[], lastOf: ReadonlyMap<string, Key>): boolean {
  const entries = keys.filter((key) => {
    const words = pages.words(key.block);
    const again = lastOf.get(`${key.key} ${key.name ?? ""}`.toLowerCase()) !== key && key.name !== null;
    return (
      words.length < 120 &&
      (/(?:\. ?){4,} ?\d{1,3}$/.test(words) ||
        (key.title.end >= key.block.end - 1 && again) ||
        /\p{L} \d{1,3}$/u.test(words))
    );
  });
  const gaps = keys.slice(1).filter((key, at) => key.block.start - (keys[at]?.block.end ?? 0) > 60);
  return keys.length > 2 && entries.length >= 0.7 * keys.length && gaps.length < 0.3 * keys.length;
}

export function seriesOf(pages: Pages, keys: readonly Key[]): Series[] {
  const lastOf = new Map(keys.map((key) => [`${key.key} ${key.name ?? ""}`.toLowerCase(), key]));
  const all = inSeries(keys)
    .filter((series) => !isContents(pages, series, lastOf))
    .map((series) => {
      const mean = (measure: (key: Key) => number) => sumBy(series, (key) => measure(key)) / series.length;
      const [first] = series;
      const introduction = (first ? above(pages, first) : []).map((block) => pages.words(block));
      const [heading = "", last = ""] = [introduction[0], introduction.at(-1)];
      const announced =
        TABLE_WORDS.test(last.length < 400 ? last : last.slice(-200)) ||
        (heading.length < 60 && TABLE_WORDS.test(heading));
      const ranges = series.filter(({ key }) => /^\d+ ?[-–] ?\d+$/.test(key)).length;
      const isNumbers = series.length > (ranges > 0 ? 1 : 2) && first?.series === "0" && first.from <= 3;
      const dense =
        series.slice(1).filter((key, at) => key.block.start - (series[at]?.block.end ?? 0) < 40).length >=
        0.8 * (series.length - 1);
      return {
        keys: series,
        dress: mean(({ dress }) => Math.min(dress, 1)),
        titled:
          mean(({ name, dress }) => Number(name !== null && dress > 1)) > 0.6 ||
          first?.manner === "titled" ||
          /^(?:heading|room|area)/.test(first?.manner ?? ""),
        rolled: isNumbers && dense && (announced || (ranges > 0 && ranges < series.length) || first.manner === "row"),
        tabulated: first?.manner === "row" && KEY_COLUMNS.test(last) && !announced,
        placeLike: readLikePlaces(
          pages,
          series.map(({ block }) => block),
        ),
      };
    });

  const isLong = ({ keys }: (typeof all)[number]) => keys.length > 2;
  const dressed = all.filter(
    (each) =>
      each.dress >= 0.6 &&
      (!each.rolled || (each.titled && each.placeLike) || (each.placeLike && each.keys.length > 8)),
  );
  const manners = new Set(dressed.filter(isLong).flatMap(({ keys }) => keys.map(({ manner }) => manner)));
  // A short series counts if it is dressed as the long ones are, or beyond doubt.
  const places = dressed.filter(
    (each) =>
      isLong(each) ||
      each.keys.every(({ manner, dress }) => manners.has(manner) || dress > 1 || /^(?:room|area)/.test(manner)),
  );
  const bare = places.some(isLong)
    ? []
    : all.filter(
        (each) =>
          each.placeLike &&
          isLong(each) &&
          (each.keys[0]?.manner === "row" ? each.tabulated : !each.rolled || each.keys.length > 8),
      );
  const chosen = new Set([...places, ...bare]);
  return all.map((each) => ({ keys: each.keys, is: chosen.has(each) ? "places" : each.rolled ? "table" : "list" }));
}
