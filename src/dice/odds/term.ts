import type { DiceTerm } from "../expression.ts";
import {
  averaged,
  evenFaces,
  explosions,
  isReroll,
  rerolled,
  withoutHighest,
  type Work,
  type Worth,
  worthAfter,
} from "./die.ts";
import { isSelection, narrowed, type Selection, type Window, windowed } from "./keep.ts";
import { byPools } from "./pools.ts";
import { added, mixed, repeated, type Spread, totalsOf } from "./spread.ts";

/** Every die ends on a face under the highest, and all the explosions before those stand above them. */
function explodedAndKept(work: Work, term: DiceTerm, selections: readonly Selection[], worth: Worth): Spread {
  const { budget, depth } = work;
  const lower = withoutHighest(work, term);
  const known = new Map<string, Spread>();
  const cases = [...totalsOf(repeated(budget, explosions(term, depth), term.count))].map(([times, chance]) => {
    const [from, to] = selections.reduce<Window>(narrowed, [0, term.count + times]);
    const window = [Math.max(0, from - times), Math.max(0, to - times)] as const;
    const rest = known.get(window.join()) ?? windowed(work, lower, term.count, window, worth);
    known.set(window.join(), rest);
    return [
      added(budget, rest, repeated(budget, worth(term.highest), Math.max(0, Math.min(to, times) - from))),
      chance,
    ] as const;
  });
  return mixed(budget, cases);
}

export function spreadOfTerm(work: Work, term: DiceTerm): Spread {
  const { budget } = work;
  const { count, lowest, highest, modifiers } = term;
  if (modifiers.length === 0) {
    const sides = highest - lowest + 1;
    return repeated(budget, { least: lowest, step: 1, chances: budget.totals(sides).fill(1 / sides) }, count);
  }
  // After the last keep or drop, each die goes its own way.
  const end = modifiers.findLastIndex(isSelection) + 1;
  const worth = worthAfter(work, term, modifiers.slice(end));
  if (end === 0) return repeated(budget, averaged(work, evenFaces(work, term), worth), count);

  const start = modifiers.findIndex(isSelection);
  const [before, selections] = [modifiers.slice(0, start), modifiers.slice(start, end)];
  if (selections.every(isSelection) && before.every(isReroll)) {
    const faces = before.reduce((each, reroll) => rerolled(work, term, each, reroll), evenFaces(work, term));
    return windowed(work, faces, count, selections.reduce<Window>(narrowed, [0, count]), worth);
  }
  if (selections.every(isSelection) && before.length === 1) return explodedAndKept(work, term, selections, worth);
  return byPools(work, term, modifiers.slice(0, end), worth);
}
