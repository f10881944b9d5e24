import type { Budget } from "./budget.ts";

/** The chances of `least`, `least + step` and so on. Both ends can happen, even where their chance is too small to hold. */
export interface Spread {
  readonly least: number;
  readonly step: number;
  readonly chances: Float64Array;
}

export const only = (value: number, chance = 1): Spread => ({
  least: value,
  step: 0,
  chances: Float64Array.of(chance),
});

export const greatest = ({ least, step, chances }: Spread): number => least + step * (chances.length - 1);

export const massOf = ({ chances }: Spread): number => chances.reduce((sum, chance) => sum + chance, 0);

/** Each total that can happen, with its chance. */
export function* totalsOf({ least, step, chances }: Spread): Generator<readonly [number, number]> {
  for (const [index, chance] of chances.entries()) {
    if (chance > 0 || index === 0 || index === chances.length - 1) yield [least + index * step, chance];
  }
}

const divisor = (a: number, b: number): number => (b === 0 ? Math.abs(a) : divisor(b, a % b));

/** Adds `weight` times each of `from` to `into`, from `start` on and `stride` apart. */
function addInto(into: Float64Array, start: number, stride: number, from: Float64Array, weight: number): void {
  // As whole numbers, or each index is converted again.
  const [length, by] = [from.length, stride | 0];
  for (let index = 0, at = start | 0; index < length; index++, at = (at + by) | 0) {
    into[at] = (into[at] as number) + weight * (from[index] as number);
  }
}

/** The sum of two independent totals. */
export function added(budget: Budget, one: Spread, other: Spread): Spread {
  const [short, long] = one.chances.length < other.chances.length ? [one, other] : [other, one];
  const step = divisor(one.step, other.step);
  const least = one.least + other.least;
  budget.charge(short.chances.length * long.chances.length);
  const chances = budget.totals(1 + (greatest(one) + greatest(other) - least) / (step || 1));
  short.chances.forEach((chance, index) => {
    if (chance > 0) addInto(chances, (index * short.step) / (step || 1), long.step / (step || 1), long.chances, chance);
  });
  return { least, step, chances };
}

/** One of several totals, each as likely as its weight. */
export function mixed(budget: Budget, parts: readonly (readonly [Spread, number])[]): Spread {
  const least = parts.reduce((low, [part]) => Math.min(low, part.least), Infinity);
  const most = parts.reduce((high, [part]) => Math.max(high, greatest(part)), -Infinity);
  const step = parts.reduce((common, [part]) => divisor(divisor(common, part.step), part.least - least), 0);
  const chances = budget.totals(1 + (most - least) / (step || 1));
  for (const [part, weight] of parts) {
    budget.charge(part.chances.length + 50);
    addInto(chances, (part.least - least) / (step || 1), part.step / (step || 1), part.chances, weight);
  }
  return { least, step, chances };
}

function spreadOf(budget: Budget, totals: ReadonlyMap<number, number>): Spread {
  return mixed(
    budget,
    [...totals].map(([total, chance]) => [only(total), chance]),
  );
}

export const negated = (spread: Spread): Spread => ({
  ...spread,
  least: -greatest(spread),
  chances: spread.chances.toReversed(),
});

/** Any other operation, pair by pair. */
export function combined(
  budget: Budget,
  one: Spread,
  other: Spread,
  operate: (a: number, b: number) => number,
): Spread {
  budget.charge(40 * one.chances.length * other.chances.length);
  const totals = new Map<number, number>();
  const others = [...totalsOf(other)];
  for (const [a, first] of totalsOf(one)) {
    for (const [b, second] of others) {
      const total = operate(a, b);
      totals.set(total, (totals.get(total) ?? 0) + first * second);
    }
  }
  return spreadOf(budget, totals);
}

/** The sum of `count` such totals. */
export function repeated(budget: Budget, die: Spread, count: number): Spread {
  const faces = die.chances.length;
  if (count > 1 && die.chances.every((chance) => chance === 1 / faces)) return evenDice(budget, die, count);
  budget.foresee(((faces + 1) * (faces - 1) * count * (count - 1)) / 2);
  let sum = only(0);
  for (let dice = 0; dice < count; dice++) sum = added(budget, sum, die);
  return sum;
}

/** A sliding window over the rising half, where it loses no precision, and then a mirror. */
function evenDice(budget: Budget, die: Spread, count: number): Spread {
  const faces = die.chances.length;
  budget.charge((count * count * faces) / 2);
  let [last, next] = [budget.totals(count * (faces - 1) + 1), budget.totals(count * (faces - 1) + 1)];
  last[0] = 1;
  for (let dice = 1; dice <= count; dice++) {
    const top = dice * (faces - 1);
    let window = 0;
    for (let total = 0; 2 * total <= top; total++) {
      window += (last[total] ?? 0) - (total >= faces ? (last[total - faces] ?? 0) : 0);
      next[total] = next[top - total] = window / faces;
    }
    [last, next] = [next, last];
  }
  return { least: count * die.least, step: die.step, chances: last };
}

/** The chances of 0 to `tries` successes. They are built outwards from the likeliest, so that none overflows. */
export function binomial(budget: Budget, tries: number, chance: number): Float64Array {
  const chances = budget.totals(tries + 1);
  const likeliest = Math.min(tries, Math.floor((tries + 1) * chance));
  const ratio = chance / (1 - chance);
  let sum = (chances[likeliest] = 1);
  for (let hits = likeliest, weight = 1; hits < tries; hits++)
    sum += chances[hits + 1] = weight *= (ratio * (tries - hits)) / (hits + 1);
  for (let hits = likeliest, weight = 1; hits > 0; hits--)
    sum += chances[hits - 1] = weight *= hits / (ratio * (tries - hits + 1));
  for (let hits = 0; hits <= tries; hits++) chances[hits] = (chances[hits] ?? 0) / sum;
  return chances;
}
