import { games } from "../../games/index.ts";
import { type Calculator, calculatorCalled, type Worked, workOut } from "../kit/calculator.ts";

type Known = (typeof games)[number]["calculators"][number];
type Called<Name> = Extract<Known, { name: Name }>;

export type CalculatorName = Known["name"];
export type CalculatorInput<Name> = Called<Name> extends Calculator<string, infer Input> ? Input : never;
export type CalculatorResult<Name> = ReturnType<Called<Name>["run"]>;

const calculators = games.flatMap((game): readonly Calculator[] => game.calculators);

/** Works out one rule, or throws an error whose message says what is wrong with the input. */
export function calculate<Name extends CalculatorName>(
  name: Name,
  input: CalculatorInput<Name>,
): CalculatorResult<Name>;
export function calculate(name: string, input: unknown): Worked & Readonly<Record<string, unknown>>;
export function calculate(name: string, input: unknown): Worked {
  return workOut(calculatorCalled(calculators, name), input);
}
