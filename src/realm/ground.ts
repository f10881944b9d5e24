import { sumBy } from "../kit/arithmetic.ts";
import { type Hex, hexAt, middleOfHex, neighboursOf, type Terrain } from "../kit/realm/hexes.ts";
import type { Chance } from "./chance.ts";

const HEXES = 300;

/** A smooth field over the map: some bumps and hollows, added up. */
function swells(chance: Chance, count: number, width: number): (hex: Hex) => number {
  const all = Array.from({ length: count }, () => ({
    x: 36 * chance.share() - 18,
    y: 36 * chance.share() - 18,
    height: 2 * chance.share() - 1,
  }));
  return (hex) => {
    const { x, y } = middleOfHex(hex);
    return sumBy(all, (each) => each.height * Math.exp(-((x - each.x) ** 2 + (y - each.y) ** 2) / width ** 2));
  };
}

/** Grows from a hex, always by the neighbour with the least `order`, and gives each hex with the one that it was reached from. */
function grown(start: Hex, order: (hex: Hex) => number | undefined, most = Infinity): Map<Hex, Hex | undefined> {
  const done = new Map<Hex, Hex | undefined>();
  const open = new Map<Hex, { order: number; from?: Hex }>([[start, { order: 0 }]]);
  while (open.size > 0 && done.size < most) {
    const [hex, { from }] = [...open].reduce((best, each) => (each[1].order < best[1].order ? each : best));
    open.delete(hex);
    done.set(hex, from);
    for (const next of neighboursOf(hex)) {
      const rank = done.has(next) || open.has(next) ? undefined : order(next);
      if (rank !== undefined) open.set(next, { order: rank, from: hex });
    }
  }
  return done;
}

export interface Ground {
  readonly hexes: ReadonlyMap<Hex, Terrain>;
  /** Each runs downstream, to the county's edge or into one before it. */
  readonly rivers: readonly (readonly Hex[])[];
}

/** The land tilts from mountains on one side to a marsh on the other, and all water drains that way. */
export function groundOf(chance: Chance): Ground {
  const [edge, rise, damp] = [swells(chance, 14, 6), swells(chance, 30, 4.5), swells(chance, 40, 3.5)];
  const outline = (hex: Hex) => Math.hypot(middleOfHex(hex).x / 1.15, middleOfHex(hex).y) + 2.5 * edge(hex);
  const all = [...grown(hexAt(0, 0), outline, HEXES).keys()];

  const angle = 2 * Math.PI * chance.share();
  const tilt = (hex: Hex) => (middleOfHex(hex).x * Math.cos(angle) + middleOfHex(hex).y * Math.sin(angle)) / 13;
  const heights = new Map(all.map((hex) => [hex, tilt(hex) + 0.55 * rise(hex)]));
  const height = (hex: Hex) => heights.get(hex) ?? 0;
  const lowestFirst = all.toSorted((a, b) => height(a) - height(b));

  const mouth = lowestFirst.find((hex) => neighboursOf(hex).some((next) => !heights.has(next))) ?? hexAt(0, 0);
  const downstream = grown(mouth, (hex) => heights.get(hex));
  const courseFrom = (spring: Hex, wet: ReadonlySet<Hex>) => {
    const course: Hex[] = [];
    for (let hex: Hex | undefined = spring; hex !== undefined; hex = wet.has(hex) ? undefined : downstream.get(hex))
      course.push(hex);
    return course;
  };
  const rivers: Hex[][] = [];
  for (let count = 0; count < 3; count++) {
    const wet = new Set(rivers.flat());
    const isApart = (hex: Hex) => !neighboursOf(hex).some((next) => wet.has(next));
    const [best = []] = lowestFirst
      .slice(-90, -8)
      .map((spring) => courseFrom(spring, wet))
      .sort((a, b) => b.filter(isApart).length - a.filter(isApart).length);
    if (best.length > 4) rivers.push(best);
  }

  const hexes = new Map<Hex, Terrain>();
  const claim = (terrain: Terrain, count: number, order: (hex: Hex) => number) => {
    const free = all.filter((hex) => !hexes.has(hex)).map((hex) => ({ hex, order: order(hex) }));
    for (const { hex } of free.sort((a, b) => b.order - a.order).slice(0, count)) hexes.set(hex, terrain);
  };
  const wet = new Set(rivers.flat());
  claim("mountains", 18, height);
  claim("hills", 48, height);
  claim("lake", chance.between(1, 3), (hex) => (wet.has(hex) ? damp(hex) : -9));
  claim("marsh", 26, (hex) => -height(hex) + 0.15 * damp(hex) + 0.2 * Number(wet.has(hex)));
  claim("forest", 72, damp);
  claim("heath", 24, (hex) => -damp(hex) - Number(wet.has(hex)));
  claim("fields", HEXES, () => 0);
  return { hexes, rivers };
}

/** The stretches of one kind of country that are large enough to have names. */
export function regionsOf({ hexes }: Ground): { sort: "forest" | "hills" | "marsh" | "heath"; hexes: Hex[] }[] {
  const sortOf = (hex: Hex) => (hexes.get(hex) === "mountains" ? "hills" : hexes.get(hex));
  const seen = new Set<Hex>();
  return [...hexes.keys()].flatMap((start) => {
    const sort = sortOf(start);
    if (seen.has(start) || sort === undefined || sort === "fields" || sort === "lake" || sort === "mountains")
      return [];
    const region = [...grown(start, (hex) => (sortOf(hex) === sort ? 0 : undefined)).keys()];
    for (const hex of region) seen.add(hex);
    return region.length > 5 ? [{ sort, hexes: region }] : [];
  });
}

/** The hours that it takes to cross a hex, in fair weather. A lake is gone round. */
export const HOURS: Readonly<Record<Terrain | "road", number>> = {
  road: 1.5,
  fields: 2.5,
  heath: 3,
  forest: 4,
  hills: 4,
  marsh: 6,
  mountains: 8,
  lake: 7,
};
