import { DiceError } from "./error.ts";

/** Walks along a notation with sticky patterns, passing over white space. */
export class Scanner {
  readonly text: string;
  at = 0;

  constructor(text: string) {
    this.text = text;
  }

  take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.nextMark();
    const match = pattern.exec(this.text);
    if (match) this.at = pattern.lastIndex;
    return match;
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
    while (this.text[at] === " ") at += 1;
    return at;
  }
}
