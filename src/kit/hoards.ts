import type { Hoard } from "./character.ts";
import type { Keyed } from "./keyed.ts";

// What commands call the two holders that are not characters.
export const STASH = "stash";
export const GROUND = "ground";

const nothing: Hoard = { belongings: [], purse: 0 };

export const hoardOf = (play: { characters: Keyed<Hoard>; hoards: Keyed<Hoard> }, holder: string): Hoard =>
  play.characters[holder] ?? play.hoards[holder] ?? nothing;

/** `Arrows × 12` */
export const amountText = (name: string, quantity: number): string =>
  quantity === 1 ? name : `${name} × ${quantity.toLocaleString("en")}`;

/** A shop pays half of what a thing costs new. */
export const offerFor = (price: number): number => Math.floor(price / 2);
