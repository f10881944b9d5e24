import type { Trial } from "../../kit/adventuring.ts";
import { partyIn } from "../../kit/cast.ts";
import type { Character } from "../../kit/character.ts";
import { lookUp } from "../../kit/keyed.ts";
import { named, sameName } from "../../kit/phrase.ts";
import { type Hex, hexesApart, type Terrain } from "../../kit/realm/hexes.ts";
import type { Living } from "../../kit/realm/living.ts";
import { type Denizen, type Lore, loreKinds, type Trade } from "../../kit/realm/lore.ts";
import { refuse } from "../../kit/refusal.ts";
import { remembered } from "../../kit/remembered.ts";
import type { World } from "../../kit/world.ts";
import {
  type County,
  isSettlement,
  type Land,
  type Person,
  type Settlement,
  type Site,
  type Spot,
} from "../../realm/county.ts";
import { modulesOf, type Rules } from "../engine/rules.ts";
import type { State } from "../engine/state.ts";
import { worldOf } from "../engine/world.ts";
import { type Library, libraryOf } from "../library/entries.ts";
import { type Life, REALM, type SettlementLife, type SiteLife } from "./state.ts";

export interface Source {
  readonly rules: Rules;
  readonly state: State;
}

export const OPEN_COUNTRY = "The open country";

export const livingOf = ({ game }: Rules): Living =>
  game.adventuring?.living ?? refuse("no-realm", `${game.name} has no rules for an open realm.`);

const laidOver = remembered((rules: Rules) =>
  remembered((library: Library) => {
    const shipped = rules.lore?.() ?? {};
    const kinds = Object.keys(loreKinds).map((kind) => {
      const own = library[kind] ?? [];
      return [kind, [...(shipped[kind] ?? []).filter(({ name }) => !named(own, name)), ...own]] as const;
    });
    return { ...library, ...Object.fromEntries(kinds) } as unknown as Lore;
  }),
);

/** The whole library, with the realm's packs under the campaign's own entries of those kinds. */
export const loreOf = ({ rules, state }: Source): Lore => laidOver(rules)(libraryOf(rules, state.table, true));

export const gameWorld = ({ rules, state }: Source): World =>
  worldOf(rules, state, rules.game, { scene: state.play.scene, storyteller: true });

/** The ways to try a knack that this campaign's rules know, the best first. */
export function triesFor(source: Source, knack: string): readonly Trial[] {
  const lore = loreOf(source);
  const isSpell = (name: string) =>
    modulesOf(source.rules).some(
      (module) =>
        module.adventuring?.names(lore).spell?.some((each) => sameName(each, name)) ?? module === source.rules.magic,
    );
  return (named(lore.knacks, knack)?.tries ?? []).filter(({ spell }) => spell === undefined || isSpell(spell));
}

const byHex = remembered((spots: Land["spots"]) => new Map(Object.values(spots).map((spot) => [spot.hex, spot])));
const paved = remembered(
  (roads: Land["roads"]) =>
    new Set(
      roads.flatMap((road) =>
        road.flatMap((hex, at) => [`${road[at - 1] ?? ""} ${hex}`, `${hex} ${road[at - 1] ?? ""}`]),
      ),
    ),
);

/** How a realm stands. Given a decision, it reads what that has recorded so far. */
export class Realm {
  readonly source: Source;

  constructor(source: Source) {
    this.source = source;
  }

  get county(): County {
    return this.source.state.table.county ?? refuse("no-realm", "This campaign has no realm.");
  }

  get land(): Land {
    return this.county.land;
  }

  get life(): Life {
    return this.source.state.play.life ?? refuse("no-realm", "The realm has not begun.");
  }

  get lore(): Lore {
    return loreOf(this.source);
  }

  get time(): number {
    return this.source.state.play.time;
  }

  get spots(): Spot[] {
    return Object.values(this.land.spots);
  }

  get sites(): Site[] {
    return this.spots.filter((spot) => spot.kind === "site");
  }

  /** Those that have people in them. */
  get settlements(): Settlement[] {
    return this.spots.filter(isSettlement).filter(({ id }) => !this.settlementLife(id).deserted);
  }

  get spot(): Spot | undefined {
    return this.spotAt(this.life.hex);
  }

  /** The one that the party is staying in. */
  get settlement(): Settlement | undefined {
    return this.life.wayside ? undefined : this.settlements.find(({ hex }) => hex === this.life.hex);
  }

  /** Heroes and hirelings who are alive. */
  get party(): Character[] {
    const { rules, state } = this.source;
    return partyIn(state.play.characters).filter((each) => !rules.game.glance(each).dead);
  }

  get heroes(): Character[] {
    return this.party.filter(({ follower }) => !follower);
  }

  spotAt(hex: Hex): Spot | undefined {
    return byHex(this.land.spots).get(hex);
  }

  nameOf(spot: string | undefined): string {
    return lookUp(this.land.spots, spot)?.name ?? "";
  }

  /** A spot's name, or else that of the country. */
  nameAt(hex: Hex): string {
    return (this.spotAt(hex) ?? this.land.regions.find(({ hexes }) => hexes.includes(hex)))?.name ?? OPEN_COUNTRY;
  }

  /** Nothing, beyond the county. */
  terrainAt(hex: Hex): Terrain | undefined {
    return lookUp(this.life.changed, hex)?.terrain ?? lookUp(this.land.hexes, hex);
  }

  isRoad(from: Hex, to: Hex): boolean {
    return paved(this.land.roads).has(`${from} ${to}`);
  }

  siteLife(id: string): SiteLife {
    return lookUp(this.life.sites, id) ?? { strength: 1 };
  }

  settlementLife(id: string): SettlementLife {
    return lookUp(this.life.settlements, id) ?? {};
  }

  denizenOf(site: string): Denizen | undefined {
    return named(this.lore.denizens, this.siteLife(site).denizen ?? "");
  }

  tradeOf({ trade }: Person): Trade | undefined {
    return named(this.lore.trades, trade);
  }

  peopleOf(settlement: string | undefined): Person[] {
    return Object.values(this.life.people).filter(({ home, hired }) => home === settlement && hired === undefined);
  }

  nearestFirst<Each extends Spot>(spots: readonly Each[], hex = this.life.hex): Each[] {
    return spots.toSorted((a, b) => hexesApart(a.hex, hex) - hexesApart(b.hex, hex));
  }
}

/** Play is in the open country, or in a site or a module that was entered from it. */
export const isInRealm = ({ play: { life, progress } }: State): boolean =>
  life !== undefined && (progress?.booklet === REALM || life.inside !== undefined);
