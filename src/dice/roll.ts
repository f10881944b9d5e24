import { DiceError } from "./error.ts";
import { type DiceTerm, exact, type Expression, type Modifier, operate, passes } from "./expression.ts";
import { MOST_DICE } from "./limits.ts";
import { parse } from "./parse.ts";
import { type Dice, randomDice } from "./sources.ts";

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

const textOf = (face: number, counts: boolean) => (counts ? String(face) : `(${face})`);

/** Writing the faces out is most of a roll's work, so those up to 100 are written once, each with its comma. */
const laterTexts = Array.from({ length: 202 }, (_, index) => `, ${textOf(index >> 1, index % 2 === 1)}`);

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
export function totalOf(expression: Expression, dice: Dice): number {
  if (expression.kind === "operation")
    return exact(operate(totalOf(expression.left, dice), expression.operator, totalOf(expression.right, dice)));
  if (expression.kind !== "dice" || expression.modifiers.length > 0) return new Roller(dice).evaluate(expression);
  let total = 0;
  for (let die = 0; die < expression.count; die++) total += dice.face(expression.lowest, expression.highest);
  return total;
}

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
    while (pool.length < term.count) this.addDie(pool, term);
    for (const modifier of term.modifiers) this.modify(pool, modifier, term);
    const counting = term.modifiers.length > 0 && term.modifiers[term.modifiers.length - 1]?.kind === "count";
    let total = 0;
    let shown = "";
    for (const { face, counts } of pool) {
      if (counts) total += counting ? 1 : face;
      shown +=
        shown === "" ? textOf(face, counts) : (laterTexts[2 * face + Number(counts)] ?? `, ${textOf(face, counts)}`);
    }
    this.working += `${term.text} [${shown}]`;
    return total;
  }

  private modify(pool: Die[], modifier: Modifier, term: DiceTerm): void {
    const live = pool.filter((die) => die.counts);
    switch (modifier.kind) {
      case "keep":
      case "drop": {
        sortFrom(modifier.end, live);
        live.forEach((die, place) => (die.counts = place < modifier.count === (modifier.kind === "keep")));
        return;
      }
      case "explode":
        for (const die of live) if (die.face === term.highest) live.push(this.addDie(pool, term));
        return;
      case "reroll-once":
      case "reroll-until":
        for (const die of live) {
          if (!passes(die.face, modifier.test)) continue;
          die.counts = false;
          const replacement = this.addDie(pool, term);
          if (modifier.kind === "reroll-until") live.push(replacement);
        }
        return;
      case "count":
        for (const die of live) die.counts = passes(die.face, modifier.test);
    }
  }

  private addDie(pool: Die[], term: DiceTerm): Die {
    if (this.faces.length === MOST_DICE) {
      throw new DiceError(`A roll takes at most ${MOST_DICE.toLocaleString("en")} dice, with explosions and rerolls.`);
    }
    const face = this.dice.face(term.lowest, term.highest);
    this.faces.push(face);
    const die = { face, counts: true };
    pool.push(die);
    return die;
  }
}

const HANDFUL = 16;

/** The built-in sort takes longer to start than a handful of dice takes to insert. Both keep equal faces in order. */
function sortFrom(end: "highest" | "lowest", dice: Die[]): void {
  const sign = end === "highest" ? -1 : 1;
  if (dice.length > HANDFUL) return void dice.sort((a, b) => sign * (a.face - b.face));
  dice.forEach((die, start) => {
    let place = start;
    for (let before; place > 0 && (before = dice[place - 1]) && sign * (before.face - die.face) > 0; place--)
      dice[place] = before;
    dice[place] = die;
  });
}
