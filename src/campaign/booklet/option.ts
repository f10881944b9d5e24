import type { Step } from "../../documents/adventures/progress.ts";
import type { OptionView } from "../../kit/adventure-view.ts";
import type { Trial } from "../../kit/adventuring.ts";
import type { Situation } from "./situation.ts";

/** Among those who have tried an option: it has worked. */
export const DONE = "done";

/** Something that the party can do now. Its id is made of what players can read, so it tells nothing of the rest. */
export interface Option extends Pick<OptionView, "id" | "kind" | "group" | "label" | "text" | "together" | "whyNot"> {
  /** Who may do it, the best first. */
  readonly doers?: ReturnType<Situation["prospects"]>;
  /** Another word that a player may type for its group, such as a trade. */
  readonly alias?: string;
  readonly heroes?: readonly string[];
  readonly costs?: number;
  readonly repeat?: boolean;
  readonly trial?: Trial;
  readonly before?: readonly Step[];
  readonly then?: readonly Step[];
  readonly otherwise?: readonly Step[];
}

export const [BEGIN, USUAL_PARTY] = ["begin", "usual-party"];

/** With nothing in a skill, a try is only a way to lose time. */
export const hasHope = ({ strength }: { readonly strength: number }): boolean => strength > 0;
