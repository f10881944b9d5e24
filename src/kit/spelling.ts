import { oneLine } from "./phrase.ts";
/** Two entries are one if this is the same. */
export const nameKey = (name: string): string => oneLine(name).toLowerCase();

/** `rankPrice`, `Rank price` and `rank_price` are one word, also in full-width letters. */
export const folded = (word: string): string =>
  word
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]/g, "");

export function spelt<Word>(words: readonly Word[], typed: string): Word | undefined {
  if (words.length === 0) return undefined;
  const exact = words.find((word) => word === typed);
  if (exact !== undefined) return exact;
  const wanted = folded(typed);
  return words.find((word) => folded(String(word)) === wanted);
}

/** Whether so many letters changed, added, dropped or swapped can turn one word into the other. */
function within(a: string, b: string, slips: number): boolean {
  if (a === b) return true;
  if (slips === 0 || Math.abs(a.length - b.length) > slips) return false;
  let same = 0;
  while (a[same] === b[same]) same++;
  const after = (inA: number, inB: number) => within(a.slice(same + inA), b.slice(same + inB), slips - 1);
  const swapped = a[same] === b[same + 1] && a[same + 1] === b[same];
  return after(1, 1) || after(1, 0) || after(0, 1) || (swapped && after(2, 2));
}

/** The word that was most likely meant, from words by their folded form. */
export function nearest(words: ReadonlyMap<string, string>, typed: string): string | undefined {
  const wanted = folded(typed);
  const tests = [
    (word: string) => wanted.length > 1 && within(word, wanted, 1),
    (word: string) => wanted.length > 4 && within(word, wanted, 2),
    (word: string) => wanted.length > 2 && (word.startsWith(wanted) || word.endsWith(wanted)),
  ];
  for (const test of tests) for (const [key, word] of words) if (test(key)) return word;
  return undefined;
}

export const byFolded = (words: readonly string[]): Map<string, string> =>
  new Map(words.map((word) => [folded(word), word]));

export const entryKey = (kind: string, name: string): string => `${kind}/${nameKey(name)}`;
