import type { Viewer } from "../../kit/audience.ts";
import type { Hoard } from "../../kit/character.ts";
import type { Game } from "../../kit/game.ts";
import { GROUND, STASH } from "../../kit/hoards.ts";
import { piled } from "../../kit/piles.ts";
import type { HoardView, ShopView } from "../../kit/view.ts";
import { listing } from "../engine/projection/section.ts";
import { hoardOf } from "./stash.ts";
import type { Shop } from "./state.ts";

function pilesView(game: Game, viewer: Viewer, hoard: Hoard): HoardView {
  const { purse, belongings } = hoardView(game, viewer, hoard);
  return { purse, belongings: piled(belongings) };
}

const shopView = (game: Game, viewer: Viewer, { id, name, wares }: Shop): ShopView => ({
  id,
  name,
  wares: wares.map(({ name, kind, text, price, stock, traits }) => ({
    name,
    kind,
    text,
    price,
    stock,
    traits: game.gear.view(traits, viewer, false),
  })),
});

export const hoardsSection = listing({
  from: ({ state: { play }, scene }) => ({ [STASH]: hoardOf(play, STASH), [GROUND]: hoardOf(play, scene) }),
  build: ({ rules, viewer }, hoard) => pilesView(rules.game, viewer, hoard),
});

export const shopsSection = listing({
  from: ({ state }) => state.play.shops,
  shown: ({ scene }, shop) => shop.scene === scene,
  build: ({ rules, viewer }, shop) => shopView(rules.game, viewer, shop),
});

export const hoardView = (game: Game, viewer: Viewer, { belongings, purse }: Hoard, held = false): HoardView => ({
  purse,
  belongings: belongings.map(({ id, name, quantity, ready, price, fixed, traits }) => ({
    id,
    name,
    quantity,
    ready,
    price,
    fixed,
    traits: game.gear.view(traits, viewer, held),
  })),
});
