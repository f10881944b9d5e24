import type { Keyed } from "./keyed.ts";

/** Something that the party can do now. */
export interface OptionView {
  readonly id: string;
  readonly kind: "hero" | "go" | "deed" | "talk" | "obstacle" | "fight";
  /** The person or the obstacle. */
  readonly group?: string;
  readonly label: string;
  readonly text?: string;
  /** It goes to a vote. */
  readonly together: boolean;
  readonly whyNot?: string;
  /** For a trial: the skill or spell, and who may try, the best first. */
  readonly means?: string;
  readonly doers?: readonly {
    readonly id: string;
    readonly name: string;
    readonly text: string;
    readonly whyNot?: string;
    readonly played: boolean;
  }[];
  /** The seats that want it. */
  readonly votes: readonly string[];
  /** The character whom the first of them put forward. */
  readonly doer?: string;
}

export interface AdventurePlayView {
  readonly name: string;
  readonly computer: boolean;
  /** Missing while characters are being chosen. */
  readonly place?: string;
  readonly ending?: { readonly name: string; readonly won: boolean };
  readonly options: readonly OptionView[];
}

/** For the Storyteller. The adventure itself is fetched apart, whenever `edition` changes. */
export interface BookletView {
  readonly id: string;
  readonly name: string;
  readonly edition: number;
  /** In game time, once it has begun. */
  readonly began?: number;
  /** In lower case. */
  readonly marks: readonly string[];
  readonly encounter?: string;
  /** What `take-step` would do. */
  readonly next?: { readonly label: string; readonly text?: string; readonly encounter?: string };
}

/** What has come of a keyed place. */
export interface VisitView {
  readonly entered?: boolean;
  readonly read?: boolean;
  /** The names of the treasure that is gone. */
  readonly taken?: readonly string[];
  /** By kind: how many were put there, and the ids of those who still stand. */
  readonly foes: Keyed<{ readonly count: number; readonly standing: readonly string[] }>;
}

export interface LevelView {
  readonly scene: string;
  readonly name: string;
  readonly section?: string;
  readonly mapped: boolean;
  /** The places that have pins on its map. */
  readonly pinned: readonly string[];
  readonly wandering?: { readonly table: string; readonly minutes: number; readonly chance: number };
  readonly lastDie?: number;
}

/** For the Storyteller: all of a campaign's booklets. Each one's text is fetched apart, whenever its `edition` changes. */
export interface ShelfView {
  readonly booklets: readonly {
    readonly id: string;
    readonly name: string;
    readonly edition: number;
    readonly tables: readonly string[];
    readonly levels: readonly LevelView[];
  }[];
  /** By `booklet/place`. */
  readonly visits: Keyed<VisitView>;
  /** The place that was last walked into. */
  readonly walkedIn: { readonly booklet: string; readonly place: string; readonly version: number };
}

export type AdventureView = { readonly play?: AdventurePlayView; readonly booklet?: BookletView };
