// What commands call the two holders that are not characters.
export const STASH = "stash";
export const GROUND = "ground";

/** `Arrows × 12` */
export const amountText = (name: string, quantity: number): string =>
  quantity === 1 ? name : `${name} × ${quantity.toLocaleString("en")}`;

/** What a shop pays, where `resale` is the game's percentage. */
export const offerFor = (price: number, resale: number): number => Math.floor((price * resale) / 100);
