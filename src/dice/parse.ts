import { DiceError } from "./error.ts";
import type { Expression, Notation, Operator } from "./expression.ts";
import { MOST_BRACKETS, MOST_CHARACTERS } from "./limits.ts";
import { parseDice } from "./parse-dice.ts";
import { Scanner } from "./scanner.ts";

/** Signs as word processors and phones write them. */
const SIGNS: Readonly<Record<string, Operator>> = {
  "−": "-",
  "–": "-",
  "×": "*",
  "÷": "/",
  "≤": "<=",
  "≥": ">=",
  "==": "=",
};

const COMPARISON = /<=|>=|==|[<>=≤≥]/y;
const SUM = /[-+−–]/y;
const PRODUCT = /[*/×÷]/y;
const NUMBER = /\d+/y;
const OPEN = /\(/y;
const CLOSE = /\)/y;
const BRACKETED_LABEL = /\[([^\]]*)\]/y;

/** Reads dice notation, or throws a DiceError that says what is wrong with it. */
export function parse(notation: string): Notation {
  if (notation.length > MOST_CHARACTERS) {
    throw new DiceError(`A roll takes at most ${MOST_CHARACTERS.toLocaleString("en")} characters.`);
  }
  const parser = new Parser(notation.replace(/\s/g, " "));
  if (parser.peek() === "") throw new DiceError("Say what to roll, such as 2d6+1.");
  const expression = parser.comparison();
  parser.trailingLabel();
  return { expression, label: parser.labels.join(", ") || undefined };
}

class Parser extends Scanner {
  readonly labels: string[] = [];
  private depth = 0;

  comparison(): Expression {
    const left = this.sum();
    const operator = this.operator(COMPARISON);
    return operator ? { kind: "operation", operator, left, right: this.sum() } : left;
  }

  /** Whatever follows the dice is a label, unless it looks like more of the roll, which must not be lost in silence. */
  trailingLabel(): void {
    const rest = this.rest();
    const label = rest.trim();
    if (!label) return;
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
    for (let operator; (operator = this.operator(SUM));) {
      left = { kind: "operation", operator, left, right: this.product() };
    }
    return left;
  }

  private product(): Expression {
    let left = this.signed();
    for (let operator; (operator = this.operator(PRODUCT));) {
      left = { kind: "operation", operator, left, right: this.signed() };
    }
    return left;
  }

  private signed(): Expression {
    let negative = false;
    for (let sign; (sign = this.operator(SUM));) negative = negative !== (sign === "-");
    const inner = parseDice(this) ?? this.number() ?? this.brackets();
    for (let match; (match = this.take(BRACKETED_LABEL));) {
      const label = match[1]?.trim();
      if (label) this.labels.push(label);
    }
    return negative ? { kind: "negate", inner } : inner;
  }

  private number(): Expression | undefined {
    const match = this.take(NUMBER);
    return match ? { kind: "number", value: Number(match[0]) } : undefined;
  }

  private brackets(): Expression {
    if (!this.take(OPEN)) throw this.expected("dice or a number");
    if (++this.depth > MOST_BRACKETS) throw new DiceError(`A roll takes at most ${MOST_BRACKETS} levels of brackets.`);
    const inner = this.comparison();
    if (!this.take(CLOSE)) throw this.expected('")"');
    this.depth -= 1;
    return { kind: "brackets", inner };
  }

  private operator(pattern: RegExp): Operator | undefined {
    const sign = this.take(pattern)?.[0];
    return sign === undefined ? undefined : (SIGNS[sign] ?? (sign as Operator));
  }
}
