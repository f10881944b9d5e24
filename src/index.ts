export { calculate, type CalculatorInput, type CalculatorName, type CalculatorResult } from "./library/calculate.ts";
export { DiceError, odds, roll, seededDice, type Dice, type Odds, type Roll } from "./dice/index.ts";
export {
  convert,
  type Conversion,
  type ConvertedCharacter,
  type ConvertedCreature,
  type ConvertedMap,
  type ConvertedSpell,
  type ConvertedTreasure,
} from "./library/convert.ts";
export { Refused } from "./kit/refusal.ts";
