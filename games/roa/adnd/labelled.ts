import { oneLine } from "../../../src/kit/phrase.ts";
import { hasOpenBracket } from "./text.ts";

/** A label and its value, with where they lie in the text. */
export interface Labelled<Key extends string> {
  readonly key: Key;
  readonly value: string;
  readonly start: number;
  readonly end: number;
}

const LONGEST_VALUE = 1000;
const UNFINISHED = /(?:[,/+&]|\b(?:or|and|per|of|to|plus|the))$/;

/** A reader of the labels that `spellings` gives as patterns. In those a space is any spacing, and a stop is optional. */
export function labelReader<Key extends string>(spellings: Readonly<Record<Key, string>>) {
  const keys = Object.keys(spellings) as Key[];
  const groups = keys.map((key) => `(${spellings[key].replaceAll(" ", "[ -]{0,2}").replaceAll(".", "\\.?")})`);
  const anyLabel = new RegExp(`(?<![\\p{L}\\d'/])(?:${groups.join("|")})(?![\\p{L}'])([ \\t]{0,20}[:=])?`, "giu");

  return (text: string): Labelled<Key>[] => {
    const labels = [...text.matchAll(anyLabel)].filter((match) => standsAsLabel(text, match));
    return labels.flatMap((match, at) => {
      const key = keys.find((_, group) => match[group + 1] !== undefined);
      const from = match.index + match[0].length;
      const written = valueIn(text.slice(from, Math.min(labels[at + 1]?.index ?? Infinity, from + LONGEST_VALUE)));
      const value = oneLine(written).replace(/^- |[ ,;(]+$/g, "");
      return key === undefined ? [] : [{ key, value, start: match.index, end: from + written.length }];
    });
  };
}

/** Without a colon, a label must have a capital, be set off from what went before, and not open a sentence. */
function standsAsLabel(text: string, { 0: label, index }: RegExpExecArray): boolean {
  const before = index === 0 ? "\n" : text.slice(Math.max(0, index - 3), index);
  const setOff = /(?:[\n\t] ?|\s\s|[;,(] ?|^ )$/.test(before);
  const capital = /^[^a-z]/.test(label);
  if (/[:=]$/.test(label)) return setOff || capital;
  const after = text.slice(index + label.length, index + label.length + 40);
  if (label === label.toUpperCase() || /^hp$/i.test(label))
    return setOff || before.endsWith(": ") || /^ ?-?\d/.test(after);
  return capital && setOff && !/^[.,]|^ [a-z]+ [a-z]+ [a-z]/.test(after);
}

/** The first line that says anything, and those that carry it on. */
function valueIn(text: string): string {
  const [first = "", ...lines] = text.split("\n");
  let value = first;
  for (const line of lines) {
    const words = line.trim();
    const carriesOn = words !== "" && (UNFINISHED.test(value) || hasOpenBracket(value) || /^[a-z+(/]/.test(words));
    if (value.trim() === "" ? /^[\p{L} ]{1,30}:/u.test(words) : !carriesOn) break;
    value += `\n${line}`;
  }
  return value;
}

/** The first value under each label. */
export function firstValues<Key extends string>(fields: readonly Labelled<Key>[]): Partial<Record<Key, string>> {
  const values: Partial<Record<Key, string>> = {};
  for (const { key, value } of fields) if (value !== "") values[key] ??= value;
  return values;
}
