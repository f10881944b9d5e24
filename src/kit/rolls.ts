import type { Roll } from "../dice/index.ts";
import type { Audience } from "./audience.ts";
import type { Keyed } from "./keyed.ts";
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
  /** Where an open roll is in the record of proofs. */
  readonly source?: string;
}

/** A roll that an action needs before it can go on. */
export interface AskedRoll extends RollRequest {
  /** Names the roll within its action, so that its answer is found again. */
  readonly key: string;
  readonly character: string;
  /** The roll succeeds at this or under. */
  readonly needed?: Tally;
  /** Follows from another roll, and is not worth a tap of its own. */
  readonly followUp?: boolean;
  /** Several parts of the action ask for it, and have to get the same answer. */
  readonly shared?: boolean;
}

/** A decision that comes up again and again, so a player can give it a standing answer. */
export interface Topic {
  readonly key: string;
  readonly name: string;
  /** The default comes first. */
  readonly options: readonly { readonly value: string; readonly label: string }[];
}

/** A decision that an action needs before it can go on. */
export interface Choice {
  readonly key: string;
  readonly character: string;
  readonly topic: Topic;
  readonly purpose: string;
  readonly audience: Audience;
}

/** Gives each answer, or nothing while it is still open. */
export interface Ask {
  roll(question: AskedRoll): Rolled | undefined;
  choose(choice: Choice): string | undefined;
  /** Every choice made so far, by its key. */
  readonly chosen: Keyed<string>;
}

/** All the answers, or nothing while any is open. Ask first and gather after, so that the prompts open together. */
export function gathered<Answer>(answers: readonly (Answer | undefined)[]): Answer[] | undefined {
  return answers.includes(undefined) ? undefined : (answers as Answer[]);
}
