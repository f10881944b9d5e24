export { calculate, type CalculatorInput, type CalculatorName, type CalculatorResult } from "./catalog/calculators.ts";
export { DiceError, roll, seededDice, type Dice, type Roll } from "./dice/index.ts";
export { convert, type Conversion, type ConvertedCreature } from "./importers/index.ts";
export { Refused } from "./kernel/refusal.ts";
