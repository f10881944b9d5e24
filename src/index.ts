export { type Dice, DiceError, type Odds, type Roll, odds, roll, seededDice } from "./dice/index.ts";
export { Refused } from "./kit/refusal.ts";
export { type CalculatorInput, type CalculatorName, type CalculatorResult, calculate } from "./library/calculate.ts";
export {
  type Conversion,
  type ConvertedCharacter,
  type ConvertedCreature,
  type ConvertedMap,
  type ConvertedSpell,
  type ConvertedTreasure,
  convert,
} from "./library/convert.ts";
