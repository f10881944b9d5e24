import { DiceError } from "../error.ts";
import { type DiceTerm, exact, type Expression, operate } from "../expression.ts";
import { parse } from "../parse.ts";
import { Budget } from "./budget.ts";
import type { Work } from "./die.ts";
import { added, combined, greatest, massOf, negated, only, type Spread } from "./spread.ts";
import { spreadOfTerm } from "./term.ts";

export interface Odds {
  readonly min: number;
  readonly max: number;
  readonly mean: number;
  /** The chance of each total, from 0 to 1. */
  readonly distribution: Readonly<Record<number, number>>;
  /** For exploding dice: how many explosions in a row are followed, and the chance of more than that. */
  readonly depth?: number;
  readonly leftover?: number;
}

const DEEPEST = 100;
/** Unless a depth is asked for, a die is followed until the chance of going on is under this. */
const NEGLIGIBLE = 1e-12;

function termsOf(expression: Expression): DiceTerm[] {
  if (expression.kind === "dice") return [expression];
  if (expression.kind === "operation") return [...termsOf(expression.left), ...termsOf(expression.right)];
  return expression.kind === "number" ? [] : termsOf(expression.inner);
}

function evaluate(work: Work, expression: Expression): Spread {
  switch (expression.kind) {
    case "dice":
      return spreadOfTerm(work, expression);
    case "number":
      return only(exact(expression.value));
    case "negate":
      return negated(evaluate(work, expression.inner));
    case "brackets":
      return evaluate(work, expression.inner);
    case "operation": {
      const { operator } = expression;
      const [left, right] = [evaluate(work, expression.left), evaluate(work, expression.right)];
      if (operator !== "+" && operator !== "-")
        return combined(work.budget, left, right, (a, b) => exact(operate(a, operator, b)));
      const other = operator === "+" ? right : negated(right);
      for (const end of [left.least + other.least, greatest(left) + greatest(other)]) exact(end);
      return added(work.budget, left, other);
    }
  }
}

/** The exact odds of dice notation, or a DiceError that says what is wrong with it or which limit it is past. */
export function odds(notation: string, { depth: wanted }: { readonly depth?: number } = {}): Odds {
  if (wanted !== undefined && !(Number.isInteger(wanted) && wanted >= 1 && wanted <= DEEPEST)) {
    throw new DiceError(`The depth of explosions must be a whole number from 1 to ${DEEPEST}.`);
  }
  const { expression } = parse(notation);
  const exploding = termsOf(expression).filter(({ modifiers }) => modifiers.some(({ kind }) => kind === "explode"));
  const fewestSides = Math.min(...exploding.map(({ lowest, highest }) => highest - lowest + 1));
  const depth = wanted ?? Math.max(1, Math.floor(-Math.log(NEGLIGIBLE) / Math.log(fewestSides)));
  const spread = evaluate({ budget: new Budget(), depth }, expression);

  const { least, step, chances } = spread;
  const distribution: Record<number, number> = {};
  let moment = 0;
  chances.forEach((chance, index) => {
    if (chance > 0) distribution[least + index * step] = chance;
    moment += index * chance;
  });
  const mass = massOf(spread);
  const figures = { min: least + 0, max: greatest(spread) + 0, mean: least + (step * moment) / mass, distribution };
  return exploding.length > 0 ? { ...figures, depth, leftover: Math.max(0, 1 - mass) } : figures;
}

/** Each total with its chance, from the least up. */
export const totalsIn = ({ distribution }: Odds): (readonly [total: number, chance: number])[] =>
  Object.entries(distribution)
    .map(([total, chance]) => [Number(total), chance] as const)
    .sort(([a], [b]) => a - b);
