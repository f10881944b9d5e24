import { capitalise } from "../../kit/phrase.ts";
import { firstAfter, type Span } from "../../kit/styled-text.ts";
import { REFERENCE } from "../adventures/live-words.ts";
import { countOf } from "./counts.ts";
import type { Outlined } from "./outline.ts";
import type { Pages } from "./pages.ts";
import type { FoundPlace } from "./reading.ts";

const TRAP =
  /\b(?:(?:arrow|dart|needle|pit|gas|spear|blade|net|falling|poison(?:ed)?|spiked|covered|hidden|fire|acid|cave-in|block) +){0,2}trap\b(?! ?door)|\b(?:covered|hidden|concealed|spiked) +pits?\b|\bpoison(?:ed)? +needle\b|\btrip[- ]?wire\b|\b(?:is|are) +trapped\b/gi;

const DICE = String.raw`(?:[1-9]\d?)?d[1-9]\d?(?:\+\d)?`;
const HARM = new RegExp(
  String.raw`\b(${DICE}|\d{1,2}[-–]\d{1,2})(?: (?:hit )?points(?: of)?| hp)? (?:\w+ )?(?:damage|dmg)|(?:\(|dmg |damage )(${DICE})`,
  "i",
);

/** The first in each paragraph, with the damage that is printed after it. */
export const trapsIn = (pages: Pages, passage: Span): FoundPlace["traps"] =>
  pages.blocksIn(passage).flatMap((block) =>
    pages
      .matches(TRAP, block)
      .slice(0, 1)
      .map(({ start, end }) => {
        const after = pages.words({ start: end, end: Math.min(block.end, end + 400) });
        const [, before, printed = before] = HARM.exec(after) ?? [];
        const harm = printed && String(countOf(printed).count);
        const words = pages.words({ start, end }).toLowerCase();
        return { start, end, name: words.endsWith("trapped") ? "Trap" : capitalise(words), harm };
      }),
  );

/** Gives the function that finds where one place speaks of another. Of several with a key, the nearest in its section is meant. */
export function referencesAmong(pages: Pages, places: readonly Outlined[]) {
  const byKey = new Map<string, (Span & { at: number })[]>();
  places.forEach(({ key, start, end }, at) => {
    if (key === null) return;
    const alike = byKey.get(key.toLowerCase()) ?? [];
    byKey.set(key.toLowerCase(), alike);
    alike.push({ start, end, at });
  });
  return (passage: Span, from: number): FoundPlace["references"] =>
    pages.matches(REFERENCE, passage).flatMap(({ match, ...span }) => {
      const distance = (at: number) =>
        Math.abs(at - from) + (places[at]?.section === places[from]?.section ? 0 : places.length);
      const key = (match[1] ?? match[2] ?? "").toLowerCase();
      // “Area 2-1” is one key where there is such a place, and else a run of them.
      const rest = /^-\d+[a-z]?/.exec(pages.flat({ start: span.end, end: span.end + 5 }))?.[0] ?? "";
      const alike = byKey.get(key + rest) ?? byKey.get(key) ?? [];
      const near = firstAfter(alike, span.start);
      const [place] = alike
        .slice(Math.max(0, near - 2), near + 2)
        .map(({ at }) => at)
        .sort((a, b) => distance(a) - distance(b));
      if (place === undefined || place === from) return [];
      // A bare number in brackets may be a count, unless the place's name stands before it.
      const name = places[place]?.name?.toLowerCase().slice(-6);
      const isNamed =
        name !== undefined &&
        pages
          .words({ start: Math.max(0, span.start - 8), end: span.start })
          .toLowerCase()
          .endsWith(name);
      return match[1] !== undefined || isNamed ? [{ ...span, place }] : [];
    });
}
