import { sumBy } from "../../../kit/arithmetic.ts";
import { apart, type Point } from "../../../kit/maps/plan.ts";
import type { SpotView } from "../../../kit/realm/view.ts";
import type { Land } from "../use-realm.ts";
import type { Course } from "./courses.ts";
import { degreesOf, hexUnder, middleOf } from "./geometry.ts";

/** A name on the map, by the middle of its letters. */
export interface Lettering extends Point {
  readonly name: string;
  readonly is: "place" | "region" | "river";
  readonly degrees?: number;
}

const LETTER = { place: 4.2, region: 6.4, river: 3.6 };

export const covers = ({ x, y, name, is }: Lettering, point: Point, across: number, down: number): boolean =>
  Math.abs(point.x - x) < name.length * LETTER[is] + across && Math.abs(point.y - y) < down;

/** A place is named below its symbol, or above it if another's name is in the way. */
export function placeNames(spots: readonly SpotView[]): (Lettering & { spot: SpotView })[] {
  const placed: (Lettering & { spot: SpotView })[] = [];
  for (const spot of spots) {
    const { name, hex } = spot;
    const { x, y } = middleOf(hex);
    // Names are drawn larger from afar.
    const isTaken = placed.some((other) => covers(other, { x, y: y + 26 }, 1.6 * name.length * LETTER.place, 14));
    placed.push({ x, y: isTaken ? y - 32 : y + 26, name, is: "place", spot });
  }
  return placed;
}

/** Regions and rivers are named wherever there is room, and otherwise not at all. */
export function letteringOf(
  land: Land,
  rivers: readonly Course[],
  places: readonly Lettering[],
  token: Point,
): Lettering[] {
  const placed: Lettering[] = [];
  const hasRoom = (wanted: Lettering) => {
    const across = wanted.name.length * LETTER[wanted.is];
    const slant = across * Math.abs(Math.sin(((wanted.degrees ?? 0) * Math.PI) / 180));
    return (
      hexUnder(wanted) in land.hexes &&
      !covers(wanted, token, 36, 44 + slant) &&
      !places.some((place) => covers(place, { x: wanted.x, y: wanted.y + 14 }, across, 50 + slant)) &&
      !placed.some((other) => other.name === wanted.name || covers(other, wanted, across, 36 + slant))
    );
  };
  function place(choices: readonly Lettering[]) {
    const middle = {
      x: sumBy(choices, ({ x }) => x) / choices.length,
      y: sumBy(choices, ({ y }) => y) / choices.length,
    };
    const best = choices.toSorted((a, b) => apart(a, middle) - apart(b, middle)).find(hasRoom);
    if (best) placed.push(best);
  }
  for (const { name, hexes } of land.regions)
    if (hexes.length > 2) place(hexes.map((hex) => ({ ...middleOf(hex), name, is: "region" })));
  for (const [at, { name }] of land.rivers.entries()) {
    const course = rivers[at] ?? [];
    place(
      course.slice(8, -8).map((point, index) => {
        const degrees = degreesOf(course[index + 3] ?? point, course[index + 13] ?? point);
        return { ...point, name, is: "river", degrees: ((degrees + 270) % 180) - 90 };
      }),
    );
  }
  return placed;
}
