import { apart, type Point } from "../../../kit/maps/plan.ts";
import type { Hex } from "../../../kit/realm/hexes.ts";
import type { Land } from "../use-realm.ts";
import { crossingOf, degreesOf, hexUnder, middleOf, nudged, segmentsOf, smoothed, towards } from "./geometry.ts";

export type Course = readonly Point[];

/** In the symbols' units. Rivers keep to one side of a hex, which leaves its middle to roads and houses. */
const BANK = { x: -17, y: -9 };

/** A line that ends on another is joined to it. One that ends at the edge of what is known runs on out of sight. */
function coursesOf(land: Land, lines: readonly (readonly Hex[])[], pointIn: (hex: Hex) => Point, stops: Set<Hex>) {
  const plain = lines.map((line) => smoothed(line.map(pointIn)));
  function endOf(line: readonly Hex[], [last = "", before = ""]: readonly Hex[]): Point[] {
    const point = pointIn(last);
    if (stops.has(last)) return [point];
    const joined = plain[lines.findIndex((other) => other !== line && other.slice(1, -1).includes(last))];
    if (joined) return [joined.reduce((best, each) => (apart(each, point) < apart(best, point) ? each : best))];
    const beyond = towards(middleOf(before), middleOf(last), 2);
    return hexUnder(beyond) in land.hexes ? [point] : [point, beyond];
  }
  return lines.map((line) =>
    smoothed([...endOf(line, line).reverse(), ...line.slice(1, -1).map(pointIn), ...endOf(line, line.toReversed())]),
  );
}

export function riversOf(land: Land): Course[] {
  function pointIn(hex: Hex) {
    const { x, y } = nudged(middleOf(hex), `river${hex}`, 9);
    return { x: x + BANK.x, y: y + BANK.y };
  }
  const lines = land.rivers.map(({ hexes }) => hexes);
  return coursesOf(land, lines, pointIn, new Set());
}

export function roadsOf(land: Land, places: Set<Hex>): Course[] {
  const pointIn = (hex: Hex) => nudged(middleOf(hex), `road${hex}`, places.has(hex) ? 0 : 7);
  return coursesOf(land, land.roads, pointIn, places);
}

export function bridgesOf(roads: readonly Course[], rivers: readonly Course[]): (Point & { degrees: number })[] {
  const waters = rivers.flatMap(segmentsOf);
  const all = roads.flatMap(segmentsOf).flatMap((road) =>
    waters.flatMap((water) => {
      const point = crossingOf(road, water);
      return point ? [{ ...point, degrees: degreesOf(...road) }] : [];
    }),
  );
  return all.filter((bridge, at) => all.findIndex((other) => apart(other, bridge) < 20) === at);
}
