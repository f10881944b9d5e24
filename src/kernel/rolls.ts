import type { Roll } from "../dice/index.ts";
import type { Audience } from "./audience.ts";
import type { Tally } from "./tally.ts";

/** Every roll states what it is for and who may see it. */
export interface RollRequest {
  readonly purpose: string;
  readonly notation: string;
  readonly audience: Audience;
}

export interface Rolled extends Roll {
  /** The faces came from someone's own dice. */
  readonly typed?: true;
}

/** A roll that an action needs before it can go on. */
export interface Question extends RollRequest {
  /** Names the roll within its action, so that its answer is found again. */
  readonly key: string;
  readonly character: string;
  /** The roll succeeds at this or under. */
  readonly needed?: Tally;
  /** Follows from another roll, and is not worth a tap of its own. */
  readonly followUp?: boolean;
}

/** Gives the answer to a question, or nothing while it is still open. */
export type Ask = (question: Question) => Rolled | undefined;

/** All the answers, or nothing while any is open. Ask first and gather after, so that the prompts open together. */
export function gathered<Answer>(answers: readonly (Answer | undefined)[]): Answer[] | undefined {
  const given = answers.filter((answer) => answer !== undefined);
  return given.length === answers.length ? given : undefined;
}
