// How modules say how many.

const NUMBERS =
  "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty".split(
    " ",
  );
const SURE: Readonly<Record<string, number>> = {
  ...Object.fromEntries(NUMBERS.map((word, at) => [word, at + 1])),
  ...Object.fromEntries(
    ["twenty", "thirty", "forty", "fifty", "sixty"].flatMap((tens, at) =>
      ["", ...NUMBERS.slice(0, 9)].map((ones, more) => [ones ? `${tens}-${ones}` : tens, 20 + 10 * at + more] as const),
    ),
  ),
  "a pair of": 2,
  "a couple of": 2,
  "a trio of": 3,
  "half a dozen": 6,
  "a half dozen": 6,
  "a dozen": 12,
  "two dozen": 24,
  "a score of": 20,
  "a single": 1,
  "a lone": 1,
  a: 1,
  an: 1,
};
const VAGUE: Readonly<Record<string, number>> = {
  "a few": 3,
  some: 3,
  several: 4,
  "a handful of": 5,
  "a group of": 4,
  "a pack of": 6,
  "a band of": 6,
  "a number of": 4,
  many: 8,
  numerous: 8,
  "a swarm of": 12,
  "dozens of": 24,
};

const WORDS = Object.keys({ ...SURE, ...VAGUE }).sort((a, b) => b.length - a.length);

/** Dice, or a range that stands for them. */
export const ROLLED = String.raw`\d{0,2}d\d{1,3}(?: ?[+-] ?\d{1,2})?|\d{1,2} ?[-–] ?\d{1,3}`;

/** For a pattern that ignores case. */
export const COUNT = String.raw`(?<![\p{L}\d#.,/+'’-])(?:${ROLLED}|\d{1,3}|(?:${WORDS.join("|").replaceAll(" ", " +")})(?: \(\d{1,2}\))?)(?![\p{L}\d'’"”%-])`;

export interface Count {
  /** A number, or dice. */
  readonly count: number | string;
  /** The words, if they only hint at it. */
  readonly vague?: string;
}

/** `2-8` is 2d4, and `2-7` is 1d6+1. */
function diceFor(low: number, high: number): number | string {
  if (high <= low) return Math.max(1, low);
  if (low > 0 && high % low === 0) return `${low}d${high / low}`;
  return `1d${high - low + 1}${low > 0 ? "+" : ""}${low - 1}`;
}

export function countOf(printed: string): Count {
  const words = printed
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/ \(\d+\)$/, "");
  const [, low, high] = /^(\d+) ?[-–] ?(\d+)$/.exec(words) ?? [];
  if (low !== undefined) return { count: diceFor(Number(low), Number(high)) };
  if (/^\d*d[1-9]/.test(words)) return { count: words.replace(/^0*d/, "1d").replaceAll(" ", "") };
  const vague = VAGUE[words];
  return vague ? { count: vague, vague: words } : { count: SURE[words] ?? (Number(words) || 1) };
}
