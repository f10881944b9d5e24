import { NUMBER_WORDS, plural } from "./nouns.ts";
import { capitalise, counted, listed } from "./phrase.ts";
import { bareName } from "./pictures/names.ts";

/** Names for a sentence, with the numbered ones of a band counted: `Maud` and `two goblins`. */
export function headcount(names: readonly string[]): string[] {
  return [...new Set(names.map(bareName))].flatMap((band) => {
    const members = names.filter((name) => bareName(name) === band);
    if (members.length === 1 && !/ \d+$/.test(members[0] ?? "")) return members;
    const kind = band.toLowerCase();
    return counted(members.length, kind, plural(kind)).replace(
      /^\S+/,
      (figure) => NUMBER_WORDS[members.length - 1] ?? figure,
    );
  });
}

const MOST_NAMED = 4;

/** The start of a sentence: a few by name, and a crowd as `Twelve goblins`. */
export const crowd = (names: readonly string[]): string =>
  names.length > MOST_NAMED ? capitalise(listed(headcount(names))) : listed(names);
