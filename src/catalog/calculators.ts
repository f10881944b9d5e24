import { anaamsCalculators } from "../../games/anaams/calculators.ts";
import { pointsCalculators } from "../../games/points/calculators.ts";
import { roaCalculators } from "../../games/roa/calculators/index.ts";
import type { Calculator, Worked } from "../kit/calculator.ts";
import { checked } from "../kit/checked.ts";
import { refuse } from "../kit/refusal.ts";

const all = [...roaCalculators, ...pointsCalculators, ...anaamsCalculators];

export const calculators: readonly Calculator[] = all;

type Known = (typeof all)[number];
type Called<Name> = Extract<Known, { name: Name }>;

export type CalculatorName = Known["name"];
export type CalculatorInput<Name> = Called<Name> extends Calculator<string, infer Input> ? Input : never;
export type CalculatorResult<Name> = ReturnType<Called<Name>["run"]>;

export const calculatorCalled = (name: string): Calculator =>
  calculators.find((each) => each.name === name) ?? refuse("not-found", `There is no rule called “${name}”.`);

/** Works out one rule, or throws an error whose message says what is wrong with the input. */
export function calculate<Name extends CalculatorName>(
  name: Name,
  input: CalculatorInput<Name>,
): CalculatorResult<Name>;
export function calculate(name: string, input: unknown): Worked & Readonly<Record<string, unknown>>;
export function calculate(name: string, input: unknown): Worked {
  const calculator = calculatorCalled(name);
  return calculator.run(checked(calculator.schema, input, `the input to ${name}`));
}
