import { randomDice, withFaces, type Dice } from "../../../dice/index.ts";
import { field } from "../../../kernel/calculator.ts";
import { faces, whole } from "../../../kernel/fields.ts";

export const figure = whole(-1_000_000, 1_000_000);
export const count = whole(0, 1_000_000);
export const dice = (example: number[]) => field(faces.optional(), "Faces rolled", example);

/** With the faces given, or else with fresh dice. */
export const rolling = <Result>(given: number[] | undefined, use: (dice: Dice) => Result): Result =>
  given ? withFaces(given, use) : use(randomDice());
