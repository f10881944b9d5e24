import { capitalise, counted, listed } from "./phrase.ts";
import { bareName } from "./pictures/names.ts";

const PLURALS: readonly (readonly [RegExp, string])[] = [
  [/(sheep|deer|fish|folk|dead|swine|spawn|drow|[^su]s)$/i, "$1"],
  [/(hu|sha|cai|talis)(man)$/i, "$1$2s"],
  [/(m)an$/i, "$1en"],
  [/\b([ml])ouse$/i, "$1ice"],
  [/\b(g)oose$/i, "$1eese"],
  [/\b(ox)$/i, "$1en"],
  [/(child)$/i, "$1ren"],
  [/(fung|homuncul|succub)us$/i, "$1i"],
  [/(wol|el|dwar|thie|cal)f$/i, "$1ves"],
  [/([^aeiou])y$/i, "$1ies"],
  [/(s|x|z|ch|sh)$/i, "$1es"],
  [/$/, "s"],
];

/** `Wolves` for `Wolf`, and `Men-at-arms` for `Man-at-arms`. */
export function plural(name: string): string {
  const tail = /[ -](?:of|at|in|from|with)[ -]|, | \(/i.exec(name)?.index ?? name.length;
  const head = name.slice(0, tail);
  const [ending, replacement] = PLURALS.find(([pattern]) => pattern.test(head)) ?? [/$/, ""];
  return head.replace(ending, replacement) + name.slice(tail);
}

const NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];

/** Names for a sentence, with the numbered ones of a band counted: `Maud` and `two goblins`. */
export function headcount(names: readonly string[]): string[] {
  return [...new Set(names.map(bareName))].flatMap((band) => {
    const members = names.filter((name) => bareName(name) === band);
    if (members.length === 1 && !/ \d+$/.test(members[0] ?? "")) return members;
    const kind = band.toLowerCase();
    return counted(members.length, kind, plural(kind)).replace(
      /^\S+/,
      (figure) => NUMBERS[members.length - 1] ?? figure,
    );
  });
}

const MOST_NAMED = 4;

/** The start of a sentence: a few by name, and a crowd as `Twelve goblins`. */
export const crowd = (names: readonly string[]): string =>
  names.length > MOST_NAMED ? capitalise(listed(headcount(names))) : listed(names);
