import { clamp } from "../../../src/kit/arithmetic.ts";
import { NUMBER_WORDS } from "../../../src/kit/nouns.ts";
import { oneLine } from "../../../src/kit/phrase.ts";
import { type Amount, findAmount, notationOf } from "./amounts.ts";

// What prose says of dice, lengths and elements, in the words that creatures, spells and items share.

const LONGEST_SENTENCE = 600;
const TIMES = ["once", "twice", "thrice"];

export const NUMBER = `\\d{1,4}|${NUMBER_WORDS.join("|")}`;
export const DICE = String.raw`\b\d{0,2}d\d{1,3}(?: ?[+-] ?\d{1,3}(?![\dd]))?`;

export const numberIn = (word = ""): number =>
  NUMBER_WORDS.indexOf(word.toLowerCase()) + 1 || TIMES.indexOf(word.toLowerCase()) + 1 || Number(word) || 0;

export const within = (least: number, most: number, value: number): number => clamp(Math.round(value), least, most);

/** A line that starts afresh is one too. None is so long that a search of it could be slow. */
export const sentencesOf = (text: string): string[] =>
  text
    .split(/(?<=[.!?])(?<!\b(?:vs|ft|e\.g|i\.e|no|lbs?)\.)\s+(?=[^a-z])|\n(?=\n|[^\n]{0,30}[:\t])/)
    .map((sentence) => oneLine(sentence.slice(0, LONGEST_SENTENCE)))
    .filter(Boolean);

/** As the game's packs write dice. */
export const diceOf = (amount: Amount | null): string | undefined =>
  (amount && notationOf(amount)?.toUpperCase()) ?? undefined;

export const diceIn = (text: string): string | undefined =>
  diceOf(findAmount(new RegExp(DICE, "i").exec(text)?.[0] ?? ""));

const ELEMENTS = {
  fire: /\b(?:fire(?:balls?)?|fiery|flam(?:es?|ing)|heat|steam|burning)\b/i,
  cold: /\b(?:cold|frost|ice|icy|freezing|hail|sleet)\b/i,
  lightning: /\b(?:lightning|electric\w*|shock(?:ing)?)\b/i,
  acid: /\bacid(?:ic)?\b/i,
  poison: /\b(?:poison\w*|venom\w*|chlorine|toxic)\b/i,
};

/** In the order that they are named. */
export const elementsIn = (text: string): string[] =>
  Object.entries(ELEMENTS)
    .map(([name, words]) => ({ name, at: text.search(words) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at)
    .map(({ name }) => name);

const LENGTH = String.raw`(\d{1,4}(?:\.\d)?) ?-?('|"|f(?:ee|oo)?t\b\.?|y(?:ar)?ds?\b\.?)`;

/** The length in feet that stands at the `#` of a pattern. An inch on the table is ten feet. */
export function feetIn(text: string, pattern: string): number | undefined {
  const [, number, unit = ""] = new RegExp(pattern.replace("#", LENGTH), "i").exec(text) ?? [];
  const feet = Number(number) * (unit === '"' ? 10 : /^y/i.test(unit) ? 3 : 1);
  return number === undefined ? undefined : within(1, 10_000, feet);
}

export function usesADay(text: string): number | undefined {
  const often = new RegExp(
    `\\b(${NUMBER}|${TIMES.join("|")})(?: times| ?x)? ?(?:/|per |an? |each )(?:day)|\\b(${NUMBER}|${TIMES.join("|")})(?: times)? daily`,
    "i",
  );
  const [, first, second] = often.exec(text) ?? [];
  return Math.min(1000, numberIn(first ?? second)) || undefined;
}
