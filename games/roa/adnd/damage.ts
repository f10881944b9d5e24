import { findAmount, fixed, notationOf } from "./amounts.ts";
import { firstCase, type Remarks } from "./remarks.ts";
import { isNil, splitOutsideBrackets } from "./text.ts";

export const MOST_ATTACKS = 100;

/** One item in a list of damage. */
export interface Blow {
  /** Null where there is no number, as in "by weapon". */
  readonly notation: string | null;
  readonly times: number;
  readonly text: string;
}

const FIXED =
  /^(?:[a-z]+ )?(\d+)(?: ?(?:hps?|hit points?|points?|pts?|each|damage|plus)\b|$| ?[+(&]| ?x ?\d| [a-z]+$)/i;
const TIMES_AFTER = /[\d)] ?\(?x ?(\d+)(?![\dd-])|\((\d+) ?x\)/i;
const TIMES_BEFORE = /^(\d+) ?(?:x|@|at\b|[a-z][a-z ]{2,20}[(:@]|[a-z]{2,20} (?=\d))/i;

export const firstAlternative = (value: string): string =>
  splitOutsideBrackets(firstCase(value), /\bor\b|;? (?=\d[\d+-]* ?HD ?:)/gi)[0] ?? "";

/** The blows in the first of the alternatives. */
export function readBlows(value: string, remarks: Remarks): Blow[] {
  if (isNil(value)) return [];
  return splitOutsideBrackets(
    firstAlternative(value),
    /(?<!\bw)\/(?! ?(?:round|rd|level|turn)\b)|[,;](?! ?(?:plus\b|\+))|\band\b/gi,
  )
    .filter((text, at) => at === 0 || !/^[\dd+-]+ ?(?:\/|per )round/i.test(text))
    .map((text) => readBlow(text, remarks));
}

function readBlow(text: string, { warnings }: Remarks): Blow {
  const before = TIMES_BEFORE.exec(text);
  const counted = before && findAmount(text.slice(before[0].length));
  const after = TIMES_AFTER.exec(text);
  const points = /^by\b/i.test(text) ? undefined : FIXED.exec(text)?.[1];
  // In `1 + 1d4 poison` the dice are a rider.
  const amount = counted ?? (points === undefined ? findAmount(text) : fixed(Number(points)));
  const notation = amount && notationOf(amount);
  const times = Number((counted ? before[1] : (after?.[1] ?? after?.[2])) ?? 1);
  if ((notation === null && /^\d/.test(text)) || (amount && notation === null) || times > MOST_ATTACKS) {
    warnings.push(`the damage "${text}" could not be read.`);
    return { notation: null, times: 1, text };
  }
  return { notation: notation === "0" ? null : notation, times, text };
}

export const notationsOf = (blows: readonly Blow[]): string[] =>
  blows.flatMap(({ notation, times }) => (notation === null ? [] : Array<string>(times).fill(notation)));
