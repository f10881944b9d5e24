import type { Adventure } from "../../documents/adventures/format.ts";
import type { Progress } from "../../documents/adventures/progress.ts";

export interface Renaming {
  readonly from: string;
  readonly to: string;
}

export interface BookletTable {
  /** What is in the booklet, and how often that has changed. */
  readonly adventure?: Adventure;
  readonly editions?: number;
  /** What has been renamed in it since it began, oldest first. Progress that a rewind brings back has the old names. */
  readonly renamings?: readonly Renaming[];
  /** The computer is the Storyteller. */
  readonly computer?: boolean;
}

export interface BookletPlay {
  readonly progress?: Progress;
}
