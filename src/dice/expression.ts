import { DiceError } from "./error.ts";

export type Comparator = "<" | "<=" | "=" | ">=" | ">";
export type Operator = "+" | "-" | "*" | "/" | Comparator;

/** A test of one die's face, such as the `<2` of `ro<2`. */
export interface FaceTest {
  readonly comparator: Comparator;
  readonly value: number;
}

export type Modifier =
  | { readonly kind: "keep" | "drop"; readonly end: "highest" | "lowest"; readonly count: number }
  | { readonly kind: "explode" }
  | { readonly kind: "reroll-once" | "reroll-until" | "count"; readonly test: FaceTest };

export interface DiceTerm {
  readonly kind: "dice";
  readonly text: string;
  readonly count: number;
  readonly lowest: number;
  readonly highest: number;
  readonly modifiers: readonly Modifier[];
}

export type Expression =
  | DiceTerm
  | { readonly kind: "number"; readonly value: number }
  | { readonly kind: "negate" | "brackets"; readonly inner: Expression }
  | { readonly kind: "operation"; readonly operator: Operator; readonly left: Expression; readonly right: Expression };

export interface Notation {
  readonly expression: Expression;
  readonly label: string | undefined;
}

function compare(left: number, comparator: Comparator, right: number): boolean {
  switch (comparator) {
    case "<":
      return left < right;
    case "<=":
      return left <= right;
    case "=":
      return left === right;
    case ">=":
      return left >= right;
    case ">":
      return left > right;
  }
}

export const passes = (face: number, test: FaceTest): boolean => compare(face, test.comparator, test.value);

export function operate(left: number, operator: Operator, right: number): number {
  switch (operator) {
    case "+":
      return left + right;
    case "-":
      return left - right;
    case "*":
      return left * right;
    case "/":
      if (right === 0) throw new DiceError("The roll divides by zero.");
      return Math.floor(left / right);
    default:
      return compare(left, operator, right) ? 1 : 0;
  }
}

export function exact(value: number): number {
  if (!Number.isSafeInteger(value)) throw new DiceError("The roll's numbers are too large to work out exactly.");
  return value + 0; // Turns -0 into 0.
}
