export { chanceAtMost } from "./chance.ts";
export { DiceError } from "./error.ts";
export { type Odds, odds, totalsIn } from "./odds/odds.ts";
export { parse } from "./parse.ts";
export { type Roll, roll } from "./roll.ts";
export { type Dice, randomDice, seededDice, withFaces } from "./sources.ts";
