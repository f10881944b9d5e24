import { DiceError } from "./error.ts";
import type { Expression, Notation, Operator } from "./expression.ts";
import { MOST_BRACKETS, MOST_CHARACTERS } from "./limits.ts";
import { parseDice } from "./parse-dice.ts";
import { Scanner } from "./scanner.ts";

/** Signs as word processors and phones write them. */
const SIGNS = new Map<string, Operator>([
  ["−", "-"],
  ["–", "-"],
  ["×", "*"],
  ["÷", "/"],
  ["≤", "<="],
  ["≥", ">="],
  ["==", "="],
]);

const COMPARISON = /<=|>=|==|[<>=≤≥]/y;
const SUM = "-+−–";
const PRODUCT = "*/×÷";
const BRACKETED_LABEL = /\[([^\]]*)\]/y;

const signOf = (sign: string | undefined) => sign && (SIGNS.get(sign) ?? (sign as Operator));

/** Reads dice notation, or throws a DiceError that says what is wrong with it. */
export function parse(notation: string): Notation {
  if (notation.length > MOST_CHARACTERS) {
    throw new DiceError(`A roll takes at most ${MOST_CHARACTERS.toLocaleString("en")} characters.`);
  }
  const parser = new Parser(notation.replace(/\s/g, " "));
  if (parser.peek() === "") throw new DiceError("Say what to roll, such as 2d6+1.");
  const expression = parser.comparison();
  parser.trailingLabel();
  return { expression, label: parser.labels.length > 0 ? parser.labels.join(", ") : undefined };
}

class Parser extends Scanner {
  readonly labels: string[] = [];
  private depth = 0;

  comparison(): Expression {
    const left = this.sum();
    const operator = signOf(this.take(COMPARISON, "<>=≤≥")?.[0]);
    return operator ? { kind: "operation", operator, left, right: this.sum() } : left;
  }

  /** Whatever follows the dice is a label, unless it looks like more of the roll, which must not be lost in silence. */
  trailingLabel(): void {
    if (this.peek() === "") return;
    const rest = this.rest();
    const label = rest.trim();
    if (/^[.,]\d/.test(rest)) throw new DiceError("Rolls use whole numbers; to halve, write /2.");
    if (/^x *\d/i.test(label)) throw new DiceError('Write "*" or "×" to multiply, or "!" to explode.');
    if (label.startsWith(")")) throw new DiceError('A ")" has no "(" before it.');
    if (label.startsWith("[")) throw new DiceError('A "[" has no "]" after it.');
    if (!rest.startsWith(" ") || /^(\d|d\d|[<>=!%])/i.test(label)) throw this.expected("a sign such as + or -");
    if (/[-+−–*/×] *(\d*d\d|\d+$)/i.test(label)) {
      throw new DiceError("Put a label that stands inside a roll in square brackets, as in 1d8[fire] + 2.");
    }
    this.labels.push(label);
  }

  private sum(): Expression {
    let left = this.product();
    for (let operator; (operator = signOf(this.takeOne(SUM)));) {
      left = { kind: "operation", operator, left, right: this.product() };
    }
    return left;
  }

  private product(): Expression {
    let left = this.signed();
    for (let operator; (operator = signOf(this.takeOne(PRODUCT)));) {
      left = { kind: "operation", operator, left, right: this.signed() };
    }
    return left;
  }

  private signed(): Expression {
    let negative = false;
    for (let sign; (sign = signOf(this.takeOne(SUM)));) negative = negative !== (sign === "-");
    const inner = parseDice(this) ?? this.number() ?? this.brackets();
    for (let match; (match = this.take(BRACKETED_LABEL, "["));) {
      const label = match[1]?.trim();
      if (label) this.labels.push(label);
    }
    return negative ? { kind: "negate", inner } : inner;
  }

  private number(): Expression | undefined {
    const value = this.takeNumber();
    return value === undefined ? undefined : { kind: "number", value };
  }

  private brackets(): Expression {
    if (!this.takeOne("(")) throw this.expected("dice or a number");
    if (++this.depth > MOST_BRACKETS) throw new DiceError(`A roll takes at most ${MOST_BRACKETS} levels of brackets.`);
    const inner = this.comparison();
    if (!this.takeOne(")")) throw this.expected('")"');
    this.depth -= 1;
    return { kind: "brackets", inner };
  }
}
