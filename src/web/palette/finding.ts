import { hasWords, searchable } from "../../kit/search.ts";

/** One row of the palette. */
export interface Finding {
  readonly name: string;
  /** Where it comes from. These words find it too. */
  readonly where: string;
  /** The key that does the same. */
  readonly shortcut?: string;
  readonly run: () => void;
}

/** Lower is better. */
function distance(typed: string, { name }: Finding): number {
  const lower = searchable(name);
  if (lower === typed) return 0;
  if (lower.startsWith(typed)) return 1;
  if (lower.includes(` ${typed}`)) return 2;
  return hasWords(typed, name) ? 3 : 4;
}

/** Those that have every typed word, the closest names first and otherwise in the order given. */
export function ranked(words: string, findings: readonly Finding[]): Finding[] {
  const typed = searchable(words).trim();
  return findings
    .filter(({ name, where }) => hasWords(typed, name, where))
    .sort((a, b) => distance(typed, a) - distance(typed, b));
}
