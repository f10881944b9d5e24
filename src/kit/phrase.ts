import { type Audience, knows, onlooker, type Viewer } from "./audience.ts";

/** Words that only some may read. The rest read `otherwise`. */
export interface Secret {
  readonly text: string;
  readonly audience: Audience;
  readonly otherwise: string;
}

/** A sentence that can read differently from seat to seat. */
export type Phrase = string | readonly (string | Secret)[];

export const secret = (text: string, otherwise = "", audience: Audience = "storyteller"): Phrase => [
  { text, audience, otherwise },
];

/** A whole phrase as a secret. Its own secrets stay the Storyteller's. */
export const secretPhrase = (words: Phrase, otherwise: string, audience: Audience): Phrase =>
  secret(phraseFor(onlooker, words), otherwise, audience);

/** A template that keeps the secrets of what is put into it: phrase`${nameOf(foe)} attacks`. */
export function phrase(words: TemplateStringsArray, ...values: readonly (Phrase | number)[]): Phrase {
  const pieces: (string | Secret)[] = [];
  words.forEach((word, index) => {
    const value = values[index] ?? [];
    pieces.push(word, ...(typeof value === "object" ? value : [String(value)]));
  });
  return pieces;
}

export const joinPhrases = (phrases: readonly Phrase[], between: string): Phrase =>
  phrases.flatMap((each, index) => phrase`${index > 0 ? between : ""}${each}`);

export function phraseFor(viewer: Viewer, words: Phrase): string {
  if (typeof words === "string") return words;
  return words.reduce<string>((read, piece) => {
    if (typeof piece === "string") return read + piece;
    if (knows(viewer, piece.audience)) return read + piece.text;
    return read + (read === "" ? capitalise(piece.otherwise) : piece.otherwise);
  }, "");
}

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

const lists = {
  and: new Intl.ListFormat("en-GB", { type: "conjunction" }),
  or: new Intl.ListFormat("en-GB", { type: "disjunction" }),
};

export const listed = (names: readonly string[], joiner: "and" | "or" = "and"): string => lists[joiner].format(names);

/** People type names in any case. */
export const sameName = (a: string, b: string): boolean =>
  a === b || (a.length === b.length && a.toLowerCase() === b.toLowerCase());

export const named = <Entry extends { readonly name: string }>(entries: readonly Entry[], name: string) =>
  entries.find((entry) => sameName(entry.name, name));

const lettersOf = (name: string) => name.replace(/[\s-]/g, "");

/** Also finds “Long bow” by “longbow”. */
export const looselyNamed = <Entry extends { readonly name: string }>(entries: readonly Entry[], name: string) =>
  named(entries, name) ?? entries.find((entry) => sameName(lettersOf(entry.name), lettersOf(name)));

/** A chance from 0 to 1. What can happen never reads as 0%, nor what can fail as 100%. */
export function percent(chance: number, decimals = 0): string {
  const least = 1 / 10 ** decimals;
  if (chance > 0 && 100 * chance < least / 2) return `<${least}%`;
  if (chance < 1 - 1e-12 && 100 * chance >= 100 - least / 2) return `>${100 - least}%`;
  return `${(100 * chance).toFixed(decimals)}%`;
}

export const namesOf = (things: readonly { readonly name: string }[]): string[] => things.map(({ name }) => name);

export const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();

/** Joins those that have anything in them. */
export const sentences = (...parts: readonly (string | false | 0 | undefined)[]): string =>
  parts.filter(Boolean).join(" ");
