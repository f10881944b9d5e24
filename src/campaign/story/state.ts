import type { Keyed } from "../../kit/keyed.ts";

export interface Evening {
  readonly number: number;
  /** The version at which the last one ended. */
  readonly since: number;
  /** The last one's recap in the notebook, until this one begins. */
  readonly recap?: string;
}

export interface StoryTable {
  readonly evening: Evening;
}

export interface StoryPlay {
  /** By `offerKey`. */
  readonly offersTaken: Keyed<true>;
}
