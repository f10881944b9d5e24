import { sumBy } from "../../kit/arithmetic.ts";
import type { Hoard } from "../../kit/character.ts";
import { STASH } from "../../kit/hoards.ts";
import { named } from "../../kit/phrase.ts";
import { daysFor } from "../../kit/realm/hexes.ts";
import type { Person } from "../../realm/county.ts";
import { hoardOf } from "../inventory/stash.ts";
import { isFood } from "../time/food.ts";
import type { Realm } from "./realm.ts";

export const RATIONS = "Rations";

const hoardsOf = ({ source, party }: Realm): Hoard[] => [hoardOf(source.state.play, STASH), ...party];

export const moneyOf = (realm: Realm): number => sumBy(hoardsOf(realm), ({ purse }) => purse);

export const rationsOf = (realm: Realm): number =>
  sumBy(
    hoardsOf(realm).flatMap(({ belongings }) => belongings.filter(({ name }) => isFood(name))),
    ({ quantity }) => quantity,
  );

/** What would have to be bought for a journey there and, from the wild, back. */
export function provisionsFor(realm: Realm, hours: number, isRound: boolean): { count: number; price: number } {
  const { source, heroes, settlement, lore } = realm;
  const each = named(source.rules.game.gear.wares(lore), RATIONS)?.price;
  const wanted = heroes.length * (isRound ? 2 * daysFor(hours) + 1 : daysFor(hours)) - rationsOf(realm);
  const count = settlement && each ? Math.max(0, Math.min(wanted, Math.floor(moneyOf(realm) / each))) : 0;
  return { count, price: count * (each ?? 0) };
}

/** What the party has found that is good only for selling. */
export function spoilsOf({ source, lore }: Realm) {
  const wares = source.rules.game.gear.wares(lore);
  return hoardOf(source.state.play, STASH).belongings.filter(
    ({ name, price = 0 }) => price > 0 && !named(wares, name) && lore.sites.some(({ prizes }) => prizes.includes(name)),
  );
}

/** In copper. A friend asks half. */
export const priced = ({ regard = 0 }: Person, price: number): number => (regard > 0 ? Math.ceil(price / 2) : price);
