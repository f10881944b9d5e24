import { DiceError, odds, type Odds, totalsIn } from "../../dice/index.ts";

const MOST_BANDS = 120;
/** The chance that may be left off either end of a long run of totals. */
const TAIL = 5e-5;

export type Reading = "exactly" | "at-least" | "at-most";

type Totals = ReturnType<typeof totalsIn>;
type Band = readonly [from: number, to: number];

/** One expression's odds. Each reading has a chance for each band. */
export type Column = Omit<Odds, "distribution"> & Readonly<Record<Reading, readonly number[]>>;

export interface Comparison {
  readonly bands: readonly Band[];
  /** In the order asked. A blank has neither a column nor a problem. */
  readonly answers: readonly { readonly notation: string; readonly column?: Column; readonly problem?: string }[];
}

function withoutTails(totals: Totals): Totals {
  const passes = () => {
    let sum = 0;
    return ([, chance]: Totals[number]) => (sum += chance) > TAIL;
  };
  return totals.slice(totals.findIndex(passes()), totals.findLastIndex(passes()) + 1);
}

/** Each total has a band to itself, unless there are too many. */
function bandsFor(all: readonly Totals[]): Band[] {
  const shown = all.map((totals) => (totals.length > MOST_BANDS / 3 ? withoutTails(totals) : totals));
  if (shown.length === 0) return [];
  const least = Math.min(...shown.map((totals) => totals[0]?.[0] ?? 0));
  const most = Math.max(...shown.map((totals) => totals.at(-1)?.[0] ?? 0));
  const size = Math.ceil((most - least + 1) / MOST_BANDS);
  const distinct = new Set(shown.flatMap((totals) => totals.slice(0, MOST_BANDS + 1).map(([total]) => total)));
  if (size > 1 && distinct.size <= MOST_BANDS) return [...distinct].sort((a, b) => a - b).map((each) => [each, each]);
  return Array.from({ length: Math.ceil((most - least + 1) / size) }, (_, index) => [
    least + index * size,
    Math.min(most, least + (index + 1) * size - 1),
  ]);
}

function columnOf({ distribution, ...summary }: Odds, totals: Totals, bands: readonly Band[]): Column {
  let [next, sum] = [0, 0];
  const upTo = (limit: number) => {
    for (let entry = totals[next]; entry && entry[0] <= limit; entry = totals[++next]) sum += entry[1];
    return sum;
  };
  const sums = bands.map(([from, to]) => ({ below: upTo(from - 1), through: upTo(to) }));
  const whole = upTo(Infinity);
  return {
    ...summary,
    exactly: sums.map(({ below, through }) => through - below),
    "at-least": sums.map(({ below }) => whole - below),
    "at-most": sums.map(({ through }) => through),
  };
}

/** Several expressions' odds on one scale, small enough to draw. */
export function compare(notations: readonly string[]): Comparison {
  const worked = notations.map((notation) => {
    if (notation.trim() === "") return { notation };
    try {
      const result = odds(notation);
      return { notation, result, totals: totalsIn(result) };
    } catch (error) {
      if (error instanceof DiceError) return { notation, problem: error.message };
      throw error;
    }
  });
  const bands = bandsFor(worked.flatMap(({ totals }) => (totals ? [totals] : [])));
  const answers = worked.map(({ notation, problem, result, totals }) => ({
    notation,
    problem,
    column: result && columnOf(result, totals, bands),
  }));
  return { bands, answers };
}
