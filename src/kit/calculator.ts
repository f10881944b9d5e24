import { z } from "zod";
import { type Dice, randomDice, withFaces } from "../dice/index.ts";
import { checked } from "./checked.ts";
import { faces } from "./fields.ts";
import { refuse } from "./refusal.ts";

/** How a calculator's field is asked for. */
export interface FieldNote {
  readonly label: string;
  /** A value to start from. */
  readonly example?: unknown;
}

export const fieldNotes = z.registry<FieldNote>();

export const field = <Schema extends z.ZodType>(schema: Schema, label: string, example?: z.input<Schema>): Schema => {
  const own = schema.clone();
  fieldNotes.add(own, { label, example });
  return own;
};

/** A result's figures, and its working in words. */
export interface Worked {
  readonly working: readonly string[];
}

/** One rule, to be worked out apart from any campaign. */
export interface Calculator<Name extends string = string, Input = unknown, Result extends Worked = Worked> {
  readonly name: Name;
  readonly summary: string;
  readonly schema: z.ZodObject & z.ZodType<unknown, Input>;
  run(input: unknown): Result;
}

interface Definition<Name extends string, Shape extends z.ZodRawShape, Result> {
  readonly name: Name;
  readonly summary: string;
  readonly fields: Shape;
  run(input: z.output<z.ZodObject<Shape>>): Result;
}

export const calculator = <Name extends string, Shape extends z.ZodRawShape, Result extends Worked>({
  fields,
  ...rest
}: Definition<Name, Shape, Result>) =>
  ({ ...rest, schema: z.strictObject(fields) }) as Calculator<Name, z.input<z.ZodObject<Shape>>, Result>;

export const dice = (example: number[]) => field(faces.optional(), "Faces rolled", example);

/** With the faces given, or else with fresh dice. */
export const rolling = <Result>(given: number[] | undefined, use: (dice: Dice) => Result): Result =>
  given ? withFaces(given, use) : use(randomDice());

export const calculatorCalled = (calculators: readonly Calculator[], name: string): Calculator =>
  calculators.find((each) => each.name === name) ?? refuse("not-found", `There is no rule called “${name}”.`);

export const workOut = (calculator: Calculator, input: unknown): Worked =>
  calculator.run(checked(calculator.schema, input, `the input to ${calculator.name}`));
