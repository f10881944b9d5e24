import { DiceError } from "./error.ts";

const ZERO = 48;
const SPACE = 32;

/** Walks along a notation with sticky patterns, passing over white space. */
export class Scanner {
  readonly text: string;
  at = 0;

  constructor(text: string) {
    this.text = text;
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

  takeNumber(): number | undefined {
    const start = this.nextMark();
    let [at, value] = [start, 0];
    for (let digit; at < this.text.length && (digit = this.text.charCodeAt(at) - ZERO) >= 0 && digit <= 9; at++)
      value = 10 * value + digit;
    if (at > start) this.at = at;
    return at > start ? value : undefined;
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
