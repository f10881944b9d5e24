import { type Hex, hexesApart } from "../../kit/realm/hexes.ts";
import type { Booklet } from "../booklet/state.ts";
import { RealmTurn } from "./realm-turn.ts";

/** Dry hexes off the road with nothing in them, the nearest to the party first. */
export const freeHexes = (realm: RealmTurn): Hex[] =>
  Object.keys(realm.land.hexes)
    .filter(
      (hex) =>
        !realm.spotAt(hex) && realm.terrainAt(hex) !== "lake" && !realm.land.roads.some((road) => road.includes(hex)),
    )
    .sort((a, b) => hexesApart(a, realm.life.hex) - hexesApart(b, realm.life.hex));

export function placeAt(
  { decision }: RealmTurn,
  booklet: Booklet,
  hex: Hex,
  id = `m${decision.state.version}`,
): string {
  const { name } = booklet.adventure.cover;
  const blank = { seed: "", builder: "", fate: "", prize: "", lair: false };
  decision.record({
    type: "spot-set",
    id,
    spot: { ...blank, id, name, hex, kind: "site", sort: "Place of ill repute", icon: "ruin", booklet: booklet.id },
  });
  return id;
}
