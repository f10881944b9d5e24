export { DiceError } from "./error.ts";
export { odds, totalsIn, type Odds } from "./odds/odds.ts";
export { parse } from "./parse.ts";
export { roll, totalOf, type Roll } from "./roll.ts";
export { randomDice, seededDice, withFaces, type Dice } from "./sources.ts";
export { chanceAtMost } from "./chance.ts";
