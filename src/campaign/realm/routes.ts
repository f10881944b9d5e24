import { seasonAt } from "../../kit/calendar.ts";
import { lookUp } from "../../kit/keyed.ts";
import { type Hex, hexesApart, neighboursOf, pathTo, type Terrain, waysFrom } from "../../kit/realm/hexes.ts";
import type { RouteView } from "../../kit/realm/view.ts";
import type { Site } from "../../realm/county.ts";
import { HOURS } from "../../realm/ground.ts";
import type { Realm } from "./realm.ts";

const SEASONS = { spring: 1.1, summer: 1, autumn: 1.1, winter: 1.5 };

export const hoursFor = (realm: Realm, terrain: Terrain, isRoad: boolean): number =>
  HOURS[isRoad ? "road" : terrain] * SEASONS[seasonAt(realm.time)];

/** Those of a lair range for two hexes. */
export const lairsNear = (sites: readonly Site[], hex: Hex): Site[] =>
  sites.filter((site) => site.lair && hexesApart(site.hex, hex) <= 2);

/** The percentage chance of foes in one hex. It follows from the country and its lairs. */
export const riskOf = (terrain: Terrain, isRoad: boolean, lairs: number): number =>
  (isRoad || terrain === "fields" ? 1 : 4) + 7 * Math.min(2, lairs);

/** The party plans by what it knows. Ground that it has not seen is taken to be like heath. */
function waysFor(realm: Realm) {
  const { seen, hex: start } = realm.life;
  const guess = (hex: Hex) => (lookUp(seen, hex) ? realm.terrainAt(hex) : realm.terrainAt(hex) && "heath");
  const isRoad = (from: Hex, to: Hex) => from in seen && to in seen && realm.isRoad(from, to);
  const factor = hoursFor(realm, "fields", true) / HOURS.road;
  const ways = waysFrom(start, (to, from) => {
    const terrain = guess(to);
    return terrain && factor * HOURS[isRoad(from, to) ? "road" : terrain];
  });
  return { ways, guess, isRoad };
}

export const pathFor = (realm: Realm, goal: Hex): Hex[] => pathTo((hex) => routesOf(realm).get(hex)?.via, goal);

/** Who the party believes to live in a site. */
export function believedIn({ life }: Realm, site: string): string | undefined {
  const { met, cleared, retaken } = lookUp(life.sites, site) ?? {};
  const said = Object.values(life.rumours).findLast(
    ({ spot, proved }) => spot === site && proved === undefined,
  )?.denizen;
  return said ?? (cleared !== undefined || retaken ? undefined : met);
}

/** The party goes on thinking a place empty until it learns otherwise. */
export function isThoughtEmpty(realm: Realm, site: string): boolean {
  const { cleared, retaken } = realm.siteLife(site);
  return cleared !== undefined || (retaken === true && believedIn(realm, site) === undefined);
}

function routesIn(realm: Realm): Map<Hex, RouteView> {
  const { ways, guess, isRoad } = waysFor(realm);
  const feared = realm.sites.filter(({ id }) => believedIn(realm, id) !== undefined);
  const lairs = new Map<Hex, number>();
  for (const { hex, lair } of feared)
    for (const near of lair ? new Set(neighboursOf(hex).flatMap(neighboursOf)) : [])
      lairs.set(near, (lairs.get(near) ?? 0) + 1);
  const routes = new Map<Hex, RouteView>();
  const safety = new Map<Hex, number>();
  // The nearest come first, so each hex's own is worked out from that of the one before.
  for (const [hex, { cost, via }] of ways) {
    const safe =
      via === undefined
        ? 1
        : (safety.get(via) ?? 1) * (1 - riskOf(guess(hex) ?? "heath", isRoad(via, hex), lairs.get(hex) ?? 0) / 100);
    safety.set(hex, safe);
    routes.set(hex, { via, hours: Math.round(10 * cost) / 10, risk: Math.round(100 * (1 - safe)) });
  }
  return routes;
}

/** Every seat's view and every list of options asks for the same routes. */
let last: { inputs: readonly unknown[]; routes: Map<Hex, RouteView> } | undefined;

export function routesOf(realm: Realm): ReadonlyMap<Hex, RouteView> {
  const { hex, seen, changed, sites, rumours } = realm.life;
  const inputs = [realm.land, hex, seen, changed, sites, rumours, seasonAt(realm.time)];
  if (!last?.inputs.every((each, at) => each === inputs[at])) last = { inputs, routes: routesIn(realm) };
  return last.routes;
}

/** Where the party may set out for: what it has seen, what it has heard of, and where its work lies. */
export const isGoal = ({ life, spots }: Realm, hex: Hex): boolean =>
  lookUp(life.seen, hex) === true ||
  spots.some((spot) => spot.hex === hex && spot.id in life.spots) ||
  Object.values(life.jobs).some((job) => job.hex === hex && job.state !== "offered");
