import { type DiceTerm, type Modifier, passes } from "../expression.ts";
import {
  evenFaces,
  explosions,
  type Faces,
  isReroll,
  replacements,
  withoutHighest,
  type Work,
  type Worth,
} from "./die.ts";
import { isSelection, narrowed } from "./keep.ts";
import { added, mixed, only, repeated, type Spread, totalsOf } from "./spread.ts";

// The slow way, for orders of modifiers that have no shortcut: every different handful of faces is followed.

/** Faces from the highest down. */
type Pool = readonly number[];
type Pools = readonly (readonly [Pool, number])[];

function changed({ budget }: Work, pools: Pools, change: (pool: Pool) => Pools): Pools {
  const merged = new Map<string, [Pool, number]>();
  for (const [pool, chance] of pools) {
    for (const [faces, weight] of change(pool)) {
      budget.charge(400 + 40 * faces.length);
      const sorted = faces.toSorted((a, b) => b - a);
      const key = sorted.join();
      merged.set(key, [sorted, (merged.get(key)?.[1] ?? 0) + chance * weight]);
    }
  }
  return [...merged.values()];
}

function withDice(work: Work, start: Pools, count: number, faces: Faces): Pools {
  let pools = start;
  for (let dice = 0; dice < count; dice++)
    pools = changed(work, pools, (pool) => faces.map(([face, chance]) => [[...pool, face], chance]));
  return pools;
}

function modified(work: Work, term: DiceTerm, pool: Pool, modifier: Modifier): Pools {
  if (isSelection(modifier)) return [[pool.slice(...narrowed([0, pool.length], modifier)), 1]];
  if (isReroll(modifier)) {
    const staying = pool.filter((face) => !passes(face, modifier.test));
    return withDice(work, [[staying, 1]], pool.length - staying.length, replacements(work, term, modifier));
  }
  const exploding = pool.filter((face) => face === term.highest).length;
  const further = [...totalsOf(repeated(work.budget, explosions(term, work.depth - 1), exploding))];
  const longer: Pools = further.map(([times, chance]) => [
    [...pool, ...Array<number>(times).fill(term.highest)],
    chance,
  ]);
  return withDice(work, longer, exploding, withoutHighest(work, term));
}

export function byPools(work: Work, term: DiceTerm, modifiers: readonly Modifier[], worth: Worth): Spread {
  const { budget } = work;
  const pools = modifiers.reduce(
    (all, modifier) => changed(work, all, (pool) => modified(work, term, pool, modifier)),
    withDice(work, [[[], 1]], term.count, evenFaces(work, term)),
  );
  const totalOf = (pool: Pool) => pool.reduce((sum, face) => added(budget, sum, worth(face)), only(0));
  return mixed(
    budget,
    pools.map(([pool, chance]) => [totalOf(pool), chance]),
  );
}
