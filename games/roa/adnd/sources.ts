import { capitalise } from "../../../src/kit/phrase.ts";
import type { Source } from "./conversion.ts";

/** A converted value, with its source. */
export interface Read<Value> extends Source {
  readonly value: Value;
}

export const source = (text: string, guess = ""): Source => (guess ? { text, guess: capitalise(guess) } : { text });

export const read = <Value>(value: Value, text: string, guess = ""): Read<Value> => ({ value, ...source(text, guess) });

/** `Hit Dice 3+1; Constitution 16`, without what the text does not give. */
export const quoted = (values: Readonly<Record<string, string | number | undefined>>): string =>
  Object.entries(values)
    .flatMap(([label, value]) => (value === undefined || value === "" ? [] : [`${label} ${value}`]))
    .join("; ");

export const sourcesOf = <Key extends string>(values: Readonly<Record<Key, Source>>) =>
  Object.fromEntries(
    Object.entries<Source>(values).map(([key, { text, guess }]) => [key, source(text, guess)]),
  ) as Record<Key, Source>;

export const warningsOf = (name: string, sources: readonly Source[]): string[] =>
  [...new Set(sources.flatMap(({ guess }) => guess ?? []))].map((guess) => `${name}: ${guess}`);
