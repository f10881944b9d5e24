import { DiceError } from "./error.ts";
import type { Expression, Notation, Operator } from "./expression.ts";
import { checkLabel } from "./label.ts";
import { MOST_BRACKETS, MOST_CHARACTERS } from "./limits.ts";
import { parseDice } from "./parse-dice.ts";
import { Scanner } from "./scanner.ts";

/** Signs as word processors and phones write them, and as people say them. */
const SPELLINGS: readonly (readonly [Operator, ...string[]])[] = [
  ["+", "➕", "plus"],
  ["-", "minus"],
  ["*", "×", "✕", "✖", "⨯", "∗", "⋅", "·", "x", "times", "multiplied by"],
  ["/", "÷", "∕", "➗", "divided by"],
  ["<=", "≤"],
  [">=", "≥"],
  ["=", "=="],
];
const SIGNS = new Map(SPELLINGS.flatMap(([sign, ...others]) => others.map((other) => [other, sign] as const)));

// A word or a dash is a sign only before something to work on: "1d6 plus poison" and "1d20 — 2nd try" are labels.
const OPERAND = String.raw`(?=[-+( ]*(?:\d+(?!\d|(?:st|nd|rd|th)\b)|d *[\d%f]))`;

const COMPARISON = /<=|>=|==|[<>=≤≥]/y;
const SUM = new RegExp(String.raw`[+➕]|-(?! *\p{L}| +\d)|(?:-|plus|minus)${OPERAND}`, "iuy");
const PRODUCT = new RegExp(`[*/×÷✕✖⨯∗⋅∕➗]|(?:[x·]|times|(?:multiplied|divided) +by)${OPERAND}`, "iuy");
const [SUM_FIRSTS, PRODUCT_FIRSTS] = ["+-➕pmPM", "*/×÷✕✖⨯∗⋅∕➗·xtmdXTMD"];
const BRACKETED_LABEL = /\[([^\]]*)\]/y;
const THOUSANDS = /(?:,\d{3})+(?!,?\d)/y;
const COIN = /^[gscep]p\b/i;

function signOf(match: RegExpExecArray | null): Operator | undefined {
  if (!match) return undefined;
  const sign = match[0].length > 1 ? match[0].replace(/ +/, " ") : match[0];
  return SIGNS.get(sign.toLowerCase()) ?? (sign as Operator);
}

/** Reads dice notation, or throws a DiceError that says what is wrong with it. */
export function parse(notation: string): Notation {
  if (notation.length > MOST_CHARACTERS) {
    throw new DiceError(`A roll takes at most ${MOST_CHARACTERS.toLocaleString("en")} characters.`);
  }
  const parser = new Parser(notation);
  if (parser.peek() === "") throw new DiceError("Say what to roll, such as 2d6+1.");
  const expression = parser.comparison();
  parser.trailingLabel();
  return { expression, label: parser.labels.length > 0 ? parser.labels.join(", ") : undefined };
}

/** A notation without the words that follow it, so that it can stand inside another. */
export function withoutTrailingLabel(notation: string): string {
  const parser = new Parser(notation);
  parser.comparison();
  return notation.slice(0, parser.at).trim();
}

class Parser extends Scanner {
  readonly labels: string[] = [];
  private depth = 0;

  comparison(): Expression {
    const left = this.sum();
    const operator = signOf(this.take(COMPARISON, "<>=≤≥"));
    return operator ? { kind: "operation", operator, left, right: this.sum() } : left;
  }

  /** Whatever follows the dice is a label, unless it looks like more of the roll. */
  trailingLabel(): void {
    if (this.peek() === "") return;
    const rest = this.rest();
    const label = rest.trim();
    if (/^(\.\d{3}(?!\d)|,\d)/.test(rest))
      throw new DiceError("Rolls use whole numbers, written as 1500 or 1,500; to halve, write /2.");
    if (/^\.\d/.test(rest)) throw new DiceError("Rolls use whole numbers; to halve, write /2.");
    if (label.startsWith(")")) throw new DiceError('A ")" has no "(" before it.');
    if (label.startsWith("[")) throw new DiceError('A "[" has no "]" after it.');
    if (/^(\p{N}|d\d|[<>=≤≥!%])/iu.test(label)) throw this.expected("a sign such as + or -");
    checkLabel(label);
    if (!rest.startsWith(" ") && !COIN.test(rest)) throw this.expected("a sign such as + or -");
    // A name after a minus stands for a number that the roll does not know, as in "1d20 - STR".
    if (/^[-−–－]/.test(this.asTyped(this.at))) throw this.expected("dice or a number after the minus");
    this.labels.push(this.asTyped(this.at));
  }

  private sum(): Expression {
    let left = this.product();
    for (let operator; (operator = signOf(this.take(SUM, SUM_FIRSTS)));) {
      left = { kind: "operation", operator, left, right: this.product() };
    }
    return left;
  }

  private product(): Expression {
    let left = this.signed();
    for (let operator; (operator = signOf(this.take(PRODUCT, PRODUCT_FIRSTS)));) {
      left = { kind: "operation", operator, left, right: this.signed() };
    }
    return left;
  }

  private signed(): Expression {
    let negative = false;
    for (let sign; (sign = signOf(this.take(SUM, SUM_FIRSTS)));) negative = negative !== (sign === "-");
    const inner = parseDice(this) ?? this.number() ?? this.brackets();
    for (let match; (match = this.take(BRACKETED_LABEL, "["));) {
      const label = this.asTyped(match.index + 1, this.at - 1);
      if (label) this.labels.push(label);
    }
    return negative ? { kind: "negate", inner } : inner;
  }

  private number(): Expression | undefined {
    const value = this.takeNumber(THOUSANDS);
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
