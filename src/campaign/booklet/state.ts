import type { Adventure } from "../../documents/adventures/format.ts";
import type { Progress } from "../../documents/adventures/progress.ts";
import type { Keyed } from "../../kit/keyed.ts";

export interface Renaming {
  readonly from: string;
  readonly to: string;
}

/** A wandering table rolls itself every so many minutes, with so many chances in six. */
export interface Wandering {
  readonly table: string;
  readonly minutes: number;
  readonly chance: number;
}

/** A scene whose map is one of a booklet's. */
export interface Level {
  readonly scene: string;
  readonly section?: string;
  readonly wandering?: Wandering;
}

export interface Booklet {
  readonly id: string;
  readonly adventure: Adventure;
  /** Goes up whenever its text changes. */
  readonly edition: number;
  readonly levels: readonly Level[];
  /** What has been renamed in it since it began, oldest first. Progress that a rewind brings back has the old names. */
  readonly renamings?: readonly Renaming[];
}

/** What has come of a keyed place. */
export interface Visit {
  readonly entered?: boolean;
  readonly read?: boolean;
  /** By foe: how many were put there. Those of them who no longer stand are the dead. */
  readonly stocked?: Keyed<number>;
  /** The names of the treasure that is gone. */
  readonly taken?: readonly string[];
}

/** The id of a booklet that was given none. */
export const FIRST = "first";

export const visitKey = (booklet: string, place: string): string => `${booklet}/${place}`;

export interface BookletTable {
  readonly booklets: Keyed<Booklet>;
  /** The computer is the Storyteller. */
  readonly computer?: boolean;
}

export interface BookletPlay {
  readonly progress?: Progress;
  readonly visits: Keyed<Visit>;
  /** The keyed place that one of the party last walked into, and the version at which they did. */
  readonly walkedIn?: { readonly booklet: string; readonly place: string; readonly version: number };
  /** By scene: the last die that was rolled for wandering foes. */
  readonly wanderings: Keyed<number>;
}
