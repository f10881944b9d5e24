import type { Hoard, Ware } from "../../kit/character.ts";
import type { Keyed } from "../../kit/keyed.ts";

export interface Shop {
  readonly id: string;
  readonly scene: string;
  readonly name: string;
  /** One with no `stock` never runs out. */
  readonly wares: readonly (Ware & { readonly stock?: number })[];
}

export interface InventoryPlay {
  /** The party's stash, and by scene what lies on the ground. */
  readonly hoards: Keyed<Hoard>;
  readonly shops: Keyed<Shop>;
}
