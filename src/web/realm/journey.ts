import { bearingOf } from "../../kit/maps/bearing.ts";
import { capitalise } from "../../kit/phrase.ts";
import { daysFor, type Hex, journeyText, MARCHING_HOURS, middleOfHex, pathTo } from "../../kit/realm/hexes.ts";
import type { Realm } from "./use-realm.ts";

type Known = Pick<Realm, "land" | "spots" | "routes" | "party">;

export const regionAt = ({ land }: Known, hex: Hex) => land.regions.find(({ hexes }) => hexes.includes(hex))?.name;

export const spotAt = ({ spots }: Known, hex: Hex) => spots.find((spot) => spot.hex === hex);

export const nameAt = (realm: Known, hex: Hex): string =>
  spotAt(realm, hex)?.name ?? regionAt(realm, hex) ?? capitalise(realm.land.hexes[hex]?.terrain ?? "unknown country");

/** The way from the party to a hex, as far as it can tell. Each night is a share of the way. */
export function journeyTo({ routes, party }: Pick<Known, "routes" | "party">, goal: Hex) {
  const route = routes[goal];
  if (!route || goal === party.hex) return undefined;
  const hexes = [party.hex, ...pathTo((hex) => routes[hex]?.via, goal)];
  const hours = hexes.map((hex) => routes[hex]?.hours ?? 0);
  const nights = Array.from({ length: daysFor(route.hours) - 1 }, (_, night) => {
    const dusk = (night + 1) * MARCHING_HOURS;
    const last = hours.findLastIndex((each) => each <= dusk);
    const [from = 0, to = Infinity] = hours.slice(last);
    return (last + (dusk - from) / (to - from)) / (hexes.length - 1);
  });
  return { ...route, hexes, nights, rations: nights.length * party.mouths };
}

/** `here`, or `2 days north` */
export function distanceTo({ routes, party }: Known, hex: Hex): string {
  if (hex === party.hex) return "here";
  const hours = routes[hex]?.hours;
  const bearing = bearingOf(middleOfHex(party.hex), middleOfHex(hex));
  return hours === undefined ? `to the ${bearing}` : `${journeyText(hours)} ${bearing}`;
}
