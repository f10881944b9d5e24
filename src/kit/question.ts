import type { Audience } from "./audience.ts";
import type { Request } from "./command.ts";
import type { Phrase } from "./phrase.ts";

/**
 * Something that play waits for: a roll, an order, a post, a vote or a ruling. Questions are worked out from the state,
 * and never stored. `Turn` is what a default is carried out on.
 */
export interface Question<Turn> {
  /** The same for as long as it is open. */
  readonly key: string;
  readonly what: Phrase;
  /** Whose player is asked. Without one, or with no player at hand, the Storyteller is. */
  readonly character?: string;
  /** Who may know that it is open. Without this, everyone. */
  readonly audience?: Audience;
  /** Where it holds play up. One with no scene is only a reminder. */
  readonly scene?: string;
  /** The questions of one stage share a deadline, and take their defaults together. Without this, it is its own. */
  readonly stage?: string;
  /** The real time allowed, in place of the campaign's deadline. */
  readonly seconds?: number;
  /** What happens if nobody answers. */
  readonly byDefault?: (turn: Turn) => void;
  /** What the computer answers, as Storyteller. */
  readonly impartially?: Request;
  /** By post: whose player is called once it is answered, and with what words. */
  readonly calls?: { readonly character: string; readonly what: string };
}
