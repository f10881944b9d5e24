import { plainCharacters } from "./characters.ts";
import { DiceError } from "./error.ts";

const ZERO = 48;
const SPACE = 32;
const COMMA = 44;

/** Walks along a notation with sticky patterns, passing over white space. */
export class Scanner {
  readonly text: string;
  at = 0;
  private readonly typed: string;

  constructor(typed: string) {
    this.typed = typed;
    this.text = plainCharacters(typed);
  }

  /** A label keeps its own dashes and digits. */
  asTyped(from: number, to?: number): string {
    return this.typed.slice(from, to).replace(/\s/g, " ").trim();
  }

  /** Most tries fail, and `firsts`, the characters that a match can begin with, tells so sooner than the pattern. */
  take(pattern: RegExp, firsts: string): RegExpExecArray | null {
    const at = this.nextMark();
    if (at === this.text.length || !firsts.includes(this.text.charAt(at))) return null;
    pattern.lastIndex = at;
    const match = pattern.exec(this.text);
    if (match) this.at = pattern.lastIndex;
    return match;
  }

  /** Takes the next character, if it is one of these. */
  takeOne(characters: string): string | undefined {
    const next = this.peek();
    if (next === "" || !characters.includes(next)) return undefined;
    this.at = this.nextMark() + 1;
    return next;
  }

  /** `thousands` is what may follow the first digits, such as the ",000" of 1,000. */
  takeNumber(thousands?: RegExp): number | undefined {
    const start = this.nextMark();
    let [at, value] = [start, 0];
    for (let digit; at < this.text.length && (digit = this.text.charCodeAt(at) - ZERO) >= 0 && digit <= 9; at++)
      value = 10 * value + digit;
    if (at === start) return undefined;
    this.at = at;
    if (!thousands || this.text.charCodeAt(at) !== COMMA || at - start > 3 || value === 0) return value;
    return this.take(thousands, ",") ? Number(this.text.slice(start, this.at).replaceAll(",", "")) : value;
  }

  /** The next character that is not a space, or "" at the end. */
  peek(): string {
    return this.text.charAt(this.nextMark());
  }

  rest(): string {
    return this.text.slice(this.at);
  }

  expected(what: string): DiceError {
    const found = this.rest().trim().slice(0, 20);
    if (found) return new DiceError(`Expected ${what} at "${found}".`);
    return new DiceError(`Expected ${what} after "${this.text.trim().slice(-20)}".`);
  }

  nextMark(): number {
    let at = this.at;
    while (at < this.text.length && this.text.charCodeAt(at) === SPACE) at += 1;
    return at;
  }
}
