import type { Place } from "./format.ts";

// The words in a Storyteller's notes that can be acted on.

/** Dice, and what they are multiplied by. */
export const DICE = /\b([1-9]\d?[dD][1-9]\d{0,2}(?:[+-]\d{1,3})?)(?: ?[×x*] ?(\d{1,4}))?\b/g;

/** Another place's key: after a word that says so, or else alone in brackets. */
export const REFERENCE =
  /(?:\b(?:rooms?|areas?|locations?|hex|see) +#?|#)([A-Z]{0,2}\d{1,4}(?:\.\d\d)?[a-z]?)\b|(?<=\p{L} )\(([A-Z]{0,2}\d{1,3}[a-z]?)\)/giu;

export interface LiveWords {
  readonly start: number;
  readonly end: number;
  /** What they roll, or else the place that they lead to. */
  readonly notation?: string;
  readonly place?: Place;
}

/** Of several with a key, the nearest in its own section is meant. */
function placeKeyed(places: readonly Place[], key: string, from?: Place): Place | undefined {
  const here = from ? places.indexOf(from) : 0;
  const distance = (each: Place) =>
    Math.abs(places.indexOf(each) - here) + (each.section === from?.section ? 0 : places.length);
  return places
    .filter((each) => each.key?.toLowerCase() === key.toLowerCase())
    .sort((a, b) => distance(a) - distance(b))[0];
}

/** In their order in the text, which is that of the place `from`, if any. */
export function liveWordsIn(text: string, places: readonly Place[], from?: Place): LiveWords[] {
  const spanOf = ({ index, 0: whole }: RegExpExecArray) => ({ start: index, end: index + whole.length });
  const dice = [...text.matchAll(DICE)].map((match) => ({
    ...spanOf(match),
    notation: match[2] === undefined ? match[1] : `(${match[1] ?? ""})*${match[2]}`,
  }));
  const references = [...text.matchAll(REFERENCE)].flatMap((match) => {
    const span = spanOf(match);
    const place = placeKeyed(places, match[1] ?? match[2] ?? "", from);
    if (!place || place === from || dice.some(({ start, end }) => start < span.end && end > span.start)) return [];
    // A bare number in brackets may be a count, unless the place's name stands before it.
    const before = text.slice(0, span.start).trimEnd().toLowerCase();
    return match[1] !== undefined || before.endsWith(place.name.toLowerCase().slice(-6)) ? [{ ...span, place }] : [];
  });
  return [...dice, ...references].sort((a, b) => a.start - b.start);
}
