import { DiceError, parse } from "../../../src/dice/index.ts";

/** Dice and a constant. A fixed number has no dice. */
export interface Amount {
  readonly dice: number;
  readonly sides: number;
  readonly plus: number;
}

// A constant is not the start of more dice: `1d8 + 1d6` and `1-4 + 1-4` add none.
const constant = (signs: string): string =>
  `(?: ?([${signs}]) ?(\\d+)(?!\\d|d\\d| ?- ?\\d| (?:points? (?:of )?)?(?:str|con|dex)\\w* (?:loss|drain)| levels?\\b))?`;
const DICE = new RegExp(`(?<![\\da-wyz])(\\d+ ?)?d(\\d+)${constant("+-")}`, "i");
const RANGE = new RegExp(`(?<![\\dd])(\\d+) ?(?:-|to) ?(\\d+)(?![\\d%']|d\\d)${constant("+-")}`, "i");

/** The first dice or range in the text. Dice in brackets after a range spell that range out, and so win. */
export function findAmount(text: string): Amount | null {
  const dice = DICE.exec(text);
  const range = RANGE.exec(text);
  const rolled = dice && { dice: Number(dice[1] ?? 1), sides: Number(dice[2]), plus: signed(dice[3], dice[4]) };
  if (!range || (dice && dice.index < range.index)) return rolled;
  const ranged = fromRange(Number(range[1]), Number(range[2]), signed(range[3], range[4]));
  const agree = rolled && ranged && least(rolled) === least(ranged) && average(rolled) === average(ranged);
  return agree ? rolled : ranged;
}

const signed = (sign = "+", digits = "0"): number => Number(sign + digits) || 0;

function fromRange(low: number, high: number, plus: number): Amount | null {
  if (high < low) return null;
  if (high === low) return fixed(low + plus);
  if (low > 0 && high % low === 0) return { dice: low, sides: high / low, plus };
  return { dice: 1, sides: high - low + 1, plus: plus + low - 1 };
}

export const fixed = (plus: number): Amount => ({ dice: 0, sides: 0, plus });
const least = ({ dice, plus }: Amount): number => dice + plus;
export const average = ({ dice, sides, plus }: Amount): number => (dice * (sides + 1)) / 2 + plus;

/** In dice notation, or null if the dice could not be rolled. */
export function notationOf({ dice, sides, plus }: Amount): string | null {
  if (![dice, sides, plus].every(Number.isSafeInteger)) return null;
  const notation = dice === 0 ? `${plus}` : `${dice}d${sides}${plus > 0 ? "+" : ""}${plus || ""}`;
  try {
    parse(notation);
    return notation;
  } catch (error) {
    if (error instanceof DiceError) return null;
    throw error;
  }
}
