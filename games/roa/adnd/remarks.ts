/** What reading one creature has to tell the Storyteller. */
export interface Remarks {
  /** Routine derivations, and what the text says beyond its numbers. */
  readonly notes: string[];
  /** What could not be read, or had to be guessed. Each follows the creature's name and a colon. */
  readonly warnings: string[];
}

/** A value without the case it opens with, as in `5-6 HD: 15` or `Body: 3`. */
export const firstCase = (value: string): string =>
  value.replace(/^(?:\d[\d +-]{0,9}(?:to [\d+]+ ?)?(?:HD|hit dice|hp)(?: ?[:=]|(?= \d))|[a-z][a-z ]{0,20}[:=]) ?/i, "");

/** What a reader returns, and the warnings that it gave on the way. */
export function withGuess<Value>({ warnings }: Remarks, read: () => Value): [Value, string] {
  const before = warnings.length;
  return [read(), warnings.slice(before).join(" ")];
}
