import { DiceError } from "./error.ts";
import { exact, operate, passes, type DiceTerm, type Expression, type Modifier } from "./expression.ts";
import { MOST_DICE } from "./limits.ts";
import { parse } from "./parse.ts";
import { randomDice, type Dice } from "./sources.ts";

export interface Roll {
  readonly total: number;
  readonly label?: string;
  /** Every face, in the order rolled. */
  readonly faces: readonly number[];
  /** The roll with its faces written in. Faces that do not count are in round brackets: `4d6kh3 [2, 6, (2), 5] + 1`. */
  readonly working: string;
}

interface Die {
  readonly face: number;
  counts: boolean;
}

const everydayDice = randomDice();

/** Rolls dice notation such as `3D10 + 2`, or throws a DiceError that says what is wrong with it. */
export function roll(notation: string, dice: Dice = everydayDice): Roll {
  const { expression, label } = parse(notation);
  const roller = new Roller(dice);
  const total = roller.evaluate(expression);
  const { faces, working } = roller;
  return label === undefined ? { total, faces, working } : { total, label, faces, working };
}

/** For dice that are rolled many times over: the total of what has been parsed already. */
export const totalOf = (expression: Expression, dice: Dice): number => new Roller(dice).evaluate(expression);

class Roller {
  readonly faces: number[] = [];
  working = "";
  private readonly dice: Dice;

  constructor(dice: Dice) {
    this.dice = dice;
  }

  evaluate(expression: Expression): number {
    switch (expression.kind) {
      case "dice":
        return this.term(expression);
      case "number":
        this.working += String(expression.value);
        return exact(expression.value);
      case "negate":
        this.working += "-";
        return exact(-this.evaluate(expression.inner));
      case "brackets": {
        this.working += "(";
        const value = this.evaluate(expression.inner);
        this.working += ")";
        return value;
      }
      case "operation": {
        const left = this.evaluate(expression.left);
        this.working += ` ${expression.operator} `;
        return exact(operate(left, expression.operator, this.evaluate(expression.right)));
      }
    }
  }

  private term(term: DiceTerm): number {
    const pool: Die[] = [];
    while (pool.length < term.count) pool.push(this.die(term));
    for (const modifier of term.modifiers) this.modify(pool, modifier, term);
    const counting = term.modifiers.at(-1)?.kind === "count";
    let total = 0;
    for (const die of pool) if (die.counts) total += counting ? 1 : die.face;
    this.working += `${term.text} [${pool.map((die) => (die.counts ? die.face : `(${die.face})`)).join(", ")}]`;
    return total;
  }

  private modify(pool: Die[], modifier: Modifier, term: DiceTerm): void {
    const live = pool.filter((die) => die.counts);
    const another = (): Die => {
      const die = this.die(term);
      pool.push(die);
      return die;
    };
    switch (modifier.kind) {
      case "keep":
      case "drop": {
        live.sort((a, b) => (modifier.end === "highest" ? b.face - a.face : a.face - b.face));
        const out = modifier.kind === "keep" ? live.slice(modifier.count) : live.slice(0, modifier.count);
        for (const die of out) die.counts = false;
        return;
      }
      case "explode":
        for (const die of live) if (die.face === term.highest) live.push(another());
        return;
      case "reroll-once":
      case "reroll-until":
        for (const die of live) {
          if (!passes(die.face, modifier.test)) continue;
          die.counts = false;
          const replacement = another();
          if (modifier.kind === "reroll-until") live.push(replacement);
        }
        return;
      case "count":
        for (const die of live) die.counts = passes(die.face, modifier.test);
    }
  }

  private die(term: DiceTerm): Die {
    if (this.faces.length === MOST_DICE) {
      throw new DiceError(`A roll takes at most ${MOST_DICE.toLocaleString("en")} dice, with explosions and rerolls.`);
    }
    const face = this.dice.face(term.lowest, term.highest);
    this.faces.push(face);
    return { face, counts: true };
  }
}
