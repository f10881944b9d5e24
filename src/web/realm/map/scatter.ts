import { apart, type Point } from "../../../kit/maps/plan.ts";
import { type Hex, neighboursOf, type Terrain } from "../../../kit/realm/hexes.ts";
import type { Land } from "../use-realm.ts";
import type { Course } from "./courses.ts";
import { hexUnder, middleOf, nudged, wobble } from "./geometry.ts";
import { covers, type Lettering } from "./lettering.ts";
import type { Growth } from "./symbols.ts";

const ring = (count: number, radius: number, turn = 0): Point[] =>
  Array.from({ length: count }, (_, at) => ({
    x: radius * Math.cos((2 * Math.PI * (at + turn)) / count),
    y: 0.92 * radius * Math.sin((2 * Math.PI * (at + turn)) / count),
  }));

/** Where in a hex things stand, how much room each needs, and what may be there. A gap is bare ground. */
const plans: Record<Terrain, { stands: Point[]; room: number; kinds: (Growth | undefined)[] }> = {
  forest: { stands: [...ring(4, 13, 0.3), ...ring(10, 31)], room: 9, kinds: ["tree", "tree", "tree", "pine"] },
  hills: { stands: ring(3, 22, 0.25), room: 14, kinds: ["hill"] },
  mountains: { stands: ring(3, 20, 0.75), room: 15, kinds: ["peak"] },
  marsh: { stands: [{ x: 0, y: 2 }, ...ring(5, 27, 0.2)], room: 10, kinds: ["reeds"] },
  heath: { stands: ring(5, 24, 0.1), room: 8, kinds: ["grass", "gorse", "grass", undefined] },
  fields: { stands: ring(3, 21, 0.1), room: 15, kinds: ["corn", "fallow", "grass", "tree", undefined, undefined] },
  lake: { stands: ring(2, 12, 0.2), room: 0, kinds: ["wave"] },
};

export interface Standing extends Point {
  readonly kind: Growth;
  readonly scale: number;
}

/** The trees, hills and so on, clear of all else on the map, and from the back to the front. */
export function scatterOf(
  land: Land,
  courses: readonly Course[],
  names: readonly Lettering[],
  places: readonly Point[],
): Standing[] {
  const taken = new Map<Hex, Point[]>();
  for (const point of courses.flat()) {
    const hex = hexUnder(point);
    taken.set(hex, [...(taken.get(hex) ?? []), point]);
  }
  function standingIn(hex: Hex, terrain: Terrain, blighted = false): Standing[] {
    const { stands, room, kinds } = plans[terrain];
    const middle = middleOf(hex);
    const lines = [hex, ...neighboursOf(hex)].flatMap((each) => taken.get(each) ?? []);
    return stands.flatMap(({ x, y }, at) => {
      const point = nudged({ x: middle.x + x, y: middle.y + y }, `${hex}/${at}`, terrain === "forest" ? 3.5 : 5.5);
      const usual = kinds[Math.floor((wobble(`${at}/kind/${hex}`) + 0.5) * kinds.length)];
      const kind = blighted && /forest|fields|heath/.test(terrain) ? usual && "snag" : usual;
      const isInTheWay =
        lines.some((each) => apart(each, point) < room + 3) ||
        names.some((name) => covers(name, point, room, 10 + room / 2)) ||
        places.some((place) => apart(place, point) < 21 + room);
      return kind && !isInTheWay ? [{ ...point, kind, scale: 1.03 + 0.3 * wobble(`${at}/size/${hex}`) }] : [];
    });
  }
  return Object.entries(land.hexes)
    .flatMap(([hex, { terrain, blighted }]) => standingIn(hex, terrain, blighted))
    .sort((a, b) => a.y - b.y);
}
