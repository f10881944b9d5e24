import type { Keyed } from "../kit/keyed.ts";
import type { Hex, Terrain } from "../kit/realm/hexes.ts";
import type { SettlementKind, SiteKind, TroubleKind } from "../kit/realm/lore.ts";

// A county as it is generated. All of it is stored, so a better generator changes no saved realm.

interface Named {
  readonly id: string;
  readonly name: string;
  readonly hex: Hex;
}

export interface Settlement extends Named {
  readonly kind: SettlementKind;
  /** Those who live in it, and all whom it holds, its hamlets included. */
  readonly people: number;
  readonly peasants: number;
  /** The id of the settlement that it is held of. */
  readonly lord?: string;
}

export interface Site extends Named {
  readonly kind: "site";
  /** The name of one of the packs' `sites`, or for a module the word for it. */
  readonly sort: string;
  readonly icon: SiteKind["icon"];
  readonly lair: boolean;
  readonly seed: string;
  readonly builder: string;
  readonly fate: string;
  readonly prize: string;
  /** The booklet that was placed here, which is played in place of a generated one. */
  readonly booklet?: string;
}

export interface PlaceOfPower extends Named {
  readonly kind: "power";
  readonly bonus: number;
}

export type Spot = Settlement | Site | PlaceOfPower;

export const isSettlement = (spot: Spot): spot is Settlement => spot.kind !== "site" && spot.kind !== "power";

export interface Land {
  readonly name: string;
  readonly seed: string;
  readonly hexes: Keyed<Terrain>;
  readonly rivers: readonly { readonly name: string; readonly hexes: readonly Hex[] }[];
  readonly roads: readonly (readonly Hex[])[];
  readonly regions: readonly { readonly name: string; readonly hexes: readonly Hex[] }[];
  readonly spots: Keyed<Spot>;
  /** The hexes that hold a place of power too slight to have a name. */
  readonly slightPower: readonly Hex[];
}

export interface Person {
  readonly id: string;
  readonly name: string;
  readonly trade: string;
  readonly home: string;
  /** In game time. */
  readonly born: number;
  readonly skills: Keyed<number>;
  /** It follows “wants”. */
  readonly want: string;
  /** What the party has done for them, and how well they think of it. */
  readonly deed?: string;
  readonly regard?: number;
  readonly met?: boolean;
  readonly hired?: string;
}

/** Who lives in a site. */
export interface Holding {
  readonly denizen?: string;
  /** From 1 to 3. It grows while they are left alone. */
  readonly strength: number;
  /** It follows “They want”. */
  readonly want?: string;
}

export interface Trouble {
  readonly id: string;
  readonly kind: TroubleKind;
  readonly site: string;
  /** The settlement that it falls on hardest. */
  readonly victim: string;
  readonly stage: number;
  /** The game time at which it next worsens. */
  readonly worsens: number;
  readonly noticed?: boolean;
  readonly clues: number;
  readonly ended?: boolean;
}

export interface County {
  readonly land: Land;
  /** Where heroes begin. */
  readonly home: string;
  readonly people: Keyed<Person>;
  readonly holdings: Keyed<Holding>;
  readonly troubles: Keyed<Trouble>;
}
