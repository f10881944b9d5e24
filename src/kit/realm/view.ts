import type { Keyed } from "../keyed.ts";
import type { Hex, Terrain } from "./hexes.ts";
import type { SettlementKind, SiteKind } from "./lore.ts";

export type Weather = "fair" | "cloud" | "rain" | "storm" | "fog" | "frost" | "snow" | "heat";

export interface SpotView {
  readonly id: string;
  readonly name: string;
  readonly hex: Hex;
  readonly icon: SettlementKind | SiteKind["icon"] | "power";
  /** Such as “A village of 140, held of Castle Ketter”. */
  readonly about: string;
  /** How the party knows of it. Only a Storyteller is sent one that is `unknown`. */
  readonly known: "seen" | "heard" | "unknown";
  /** Who is known, or said, to live there. */
  readonly denizen?: string;
  readonly cleared?: boolean;
  readonly deserted?: boolean;
  /** For the Storyteller. */
  readonly secrets?: {
    readonly notes: readonly string[];
    readonly denizen?: string;
    /** A site's, once it has been written out, or that of a module which was placed here. */
    readonly booklet?: string;
    readonly isSite: boolean;
    readonly people: readonly PersonView[];
  };
}

/** What they offer is among the options, whose ids begin `person/<id>/`. */
export interface PersonView {
  readonly id: string;
  readonly name: string;
  readonly trade: string;
  readonly age: number;
  /** What they remember of the party, or else what they are known for. */
  readonly note: string;
  readonly sells: boolean;
  /** The ratings of what they teach. */
  readonly skills: Keyed<number>;
  /** For the Storyteller, and for players who have talked with them. */
  readonly wants?: string;
}

/** Its options' ids begin `job/<id>/`. */
export interface JobView {
  readonly id: string;
  readonly label: string;
  readonly text: string;
  readonly giver: string;
  /** In copper. */
  readonly pay: number;
  /** In game time. */
  readonly until: number;
  /** Where to go next for it. */
  readonly hex: Hex;
  readonly state: "offered" | "taken" | "done";
}

export interface RumourView {
  readonly id: string;
  readonly text: string;
  readonly source: string;
  readonly time: number;
  readonly hex?: Hex;
  /** Players learn it by going there. */
  readonly proved?: "true" | "false" | "stale";
}

export interface TroubleView {
  readonly id: string;
  readonly name: string;
  /** From 0 to 3. */
  readonly stage: number;
  readonly clues: readonly string[];
  readonly cause?: string;
  readonly hex?: Hex;
  readonly ended: boolean;
}

/** The way from the party to a hex, as far as it can tell. To go, choose the option `travel/<hex>`. */
export interface RouteView {
  readonly via?: Hex;
  readonly hours: number;
  /** The percentage chance of meeting something. */
  readonly risk: number;
}

/** Every part is missing in a campaign with no realm. Players are sent only what they have travelled or heard of. */
export type RealmView = Partial<{
  readonly land: {
    readonly name: string;
    readonly hexes: Keyed<{ readonly terrain: Terrain; readonly blighted?: boolean; readonly unknown?: boolean }>;
    /** Each stretch runs through neighbouring hexes, a river's downstream. */
    readonly rivers: readonly { readonly name: string; readonly hexes: readonly Hex[] }[];
    readonly roads: readonly (readonly Hex[])[];
    readonly regions: readonly { readonly name: string; readonly hexes: readonly Hex[] }[];
  };
  readonly spots: readonly SpotView[];
  readonly routes: Keyed<RouteView>;
  readonly party: {
    readonly hex: Hex;
    readonly spot?: string;
    /** It is in a site or a module, and not on the map. */
    readonly inside: boolean;
    /** It is `roaming` on the map, `gathering` its heroes, `fighting` on the way, or `elsewhere`, in any other booklet. */
    readonly doing: "roaming" | "gathering" | "fighting" | "elsewhere";
    /** What is left of a journey. */
    readonly path: readonly Hex[];
    readonly mouths: number;
    readonly rations: number;
    readonly money: number;
    readonly weather: Weather;
  };
  readonly here: {
    readonly name: string;
    readonly about: string;
    readonly news: string;
    readonly people: readonly PersonView[];
  };
  readonly jobs: readonly JobView[];
  /** The newest first. */
  readonly rumours: readonly RumourView[];
  readonly troubles: readonly TroubleView[];
}>;
