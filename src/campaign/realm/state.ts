import type { Progress } from "../../documents/adventures/progress.ts";
import type { Keyed } from "../../kit/keyed.ts";
import type { Hex, Terrain } from "../../kit/realm/hexes.ts";
import type { Errand } from "../../kit/realm/lore.ts";
import type { JobView, RumourView, Weather } from "../../kit/realm/view.ts";
import type { County, Holding, Person, Trouble } from "../../realm/county.ts";

/** The id of the booklet that stands for the open country, and the name of its one place. */
export const REALM = "realm";

export interface Job extends Pick<JobView, "id" | "label" | "text" | "pay" | "until" | "hex" | "state"> {
  readonly errand: Pick<Errand, "name" | "task" | "returns" | "ways" | "arrive" | "done" | "deeds">;
  readonly giver: string;
  readonly home: string;
  /** The site that it is about. */
  readonly site?: string;
  readonly foes?: { readonly name: string; readonly count: number };
  readonly slots: Keyed<string>;
}

export interface Rumour extends RumourView {
  readonly spot?: string;
  /** Who is said to live there. */
  readonly denizen?: string;
  readonly teller: string;
  readonly lie?: boolean;
}

export interface SiteLife extends Holding {
  /** The version at which its holders came, which tells its booklets apart, whatever is rewound. */
  readonly age?: number;
  /** Who lived there before. */
  readonly former?: string;
  /** The game time at which the party cleared it. */
  readonly cleared?: number;
  readonly retaken?: boolean;
  /** Who the party found there. */
  readonly met?: string;
  /** How far the party had come when it last left. */
  readonly left?: Pick<Progress, "marks" | "tried" | "began">;
}

export interface SettlementLife {
  readonly visits?: number;
  /** It follows “since you”. */
  readonly deed?: string;
  readonly regard?: number;
  readonly woe?: { readonly kind: "raid" | "sickness"; readonly foes?: string; readonly until: number };
  readonly deserted?: boolean;
  /** When it was last looked over for work, and last asked for news. */
  readonly worked?: number;
  readonly asked?: number;
}

export interface Lesson {
  readonly teacher: string;
  readonly skill: string;
  /** The game time up to which it is paid for. */
  readonly paid: number;
}

/** The parts of a realm's life that change a piece at a time. */
export interface Pieces {
  readonly seen: true;
  readonly spots: "seen" | "heard";
  /** What a trouble has made of a hex. */
  readonly changed: { readonly terrain?: Terrain; readonly trouble: string };
  readonly people: Person;
  readonly sites: SiteLife;
  readonly settlements: SettlementLife;
  readonly jobs: Job;
  readonly rumours: Rumour;
  readonly troubles: Trouble;
  /** By character. */
  readonly lessons: Lesson;
  /** By kind: the work that has been done, and the sites that have been cleared. */
  readonly work: number;
  readonly cleared: number;
}

/** What has stopped the party on its way. */
export type Wayside =
  | { readonly is: "foes"; readonly name: string; readonly count: number }
  | { readonly is: "hazard"; readonly name: string };

export interface Standing {
  readonly hex: Hex;
  /** The site or module that the party is in. */
  readonly inside?: string;
  /** What is left of a journey, and the hours that have been walked today. */
  readonly path: readonly Hex[];
  readonly walked: number;
  readonly wayside?: Wayside;
  readonly weather: Weather;
  /** The game time at which the world next moves. */
  readonly turns: number;
  /** The names of the heroes who have been buried. */
  readonly fallen: readonly string[];
  /** The party has come from an adventure, and has yet to arrive. */
  readonly carried?: boolean;
}

export type Life = Standing & { readonly [Part in keyof Pieces]: Keyed<Pieces[Part]> } & {
  /** The fingerprints of the lines that have been told, oldest first. */
  readonly said: readonly number[];
};

/** What the Storyteller has changed in the realm's life. It is writing, so it is done again after a rewind. */
export type Edit =
  | { readonly part: "people"; readonly id: string; readonly born: number; readonly fields: Partial<Person> }
  | {
      readonly part: "jobs";
      readonly id: string;
      readonly fields: Partial<Pick<Job, "hex" | "label" | "text" | "slots">>;
    }
  | { readonly part: "sites"; readonly id: string; readonly fields: SiteLife };

export interface RealmTable {
  readonly realmEdits?: readonly (Edit & { readonly version: number })[];
  /** As it was generated, and as the Storyteller has rewritten it. */
  readonly county?: County;
}

export interface RealmPlay {
  readonly life?: Life;
}
