import type { Belonging, Hoard } from "../../kit/character.ts";
import { placed, put, updated, without } from "../../kit/keyed.ts";
import type { Evolvers, Play } from "../engine/state.ts";
import { hoardOf } from "./stash.ts";
import type { Shop } from "./state.ts";

export type InventoryEvent = { type: "shop-set"; shop: Shop } | { type: "shop-closed"; shop: string } | HoardEvent;

/** `holder` is a character, a scene for its ground, or the stash. */
type HoardEvent = { holder: string } & (
  | { type: "belonging-set"; belonging: Belonging }
  | { type: "belonging-removed"; belonging: string }
  | { type: "purse-set"; purse: number }
);

function changing(play: Play, holder: string, change: (hoard: Hoard) => Partial<Hoard>) {
  const hoard = hoardOf(play, holder);
  const fields = change(hoard);
  return holder in play.characters
    ? { play: { characters: updated(play.characters, holder, (character) => ({ ...character, ...fields })) } }
    : { play: { hoards: put(play.hoards, holder, { ...hoard, ...fields }) } };
}

export const inventoryEvolvers: Evolvers<InventoryEvent> = {
  "belonging-set": ({ play }, { holder, belonging }) =>
    changing(play, holder, ({ belongings }) => ({
      belongings: placed(belongings, belonging, ({ id }) => id === belonging.id),
    })),
  "belonging-removed": ({ play }, { holder, belonging }) =>
    changing(play, holder, ({ belongings }) => ({ belongings: belongings.filter(({ id }) => id !== belonging) })),
  "purse-set": ({ play }, { holder, purse }) => changing(play, holder, () => ({ purse })),
  "shop-set": ({ play }, { shop }) => ({ play: { shops: put(play.shops, shop.id, shop) } }),
  "shop-closed": ({ play }, { shop }) => ({ play: { shops: without(play.shops, shop) } }),
};
