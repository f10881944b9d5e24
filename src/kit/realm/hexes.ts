import { counted } from "../phrase.ts";
// A realm's map is hexes with flat tops, in axial coordinates.

export const terrains = ["fields", "heath", "forest", "hills", "mountains", "marsh", "lake"] as const;
export type Terrain = (typeof terrains)[number];

/** `q,r` */
export type Hex = string;

/** From the middle of one hex to the middle of the next. */
export const MILES = 4;
export const MARCHING_HOURS = 8;

export const hexAt = (q: number, r: number): Hex => `${q},${r}`;

export function axialOf(hex: Hex): { q: number; r: number } {
  return { q: parseInt(hex), r: Number(hex.slice(hex.indexOf(",") + 1)) };
}

const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
] as const;

export function neighboursOf(hex: Hex): Hex[] {
  const { q, r } = axialOf(hex);
  return SIDES.map(([dq, dr]) => hexAt(q + dq, r + dr));
}

export function hexesApart(a: Hex, b: Hex): number {
  const [from, to] = [axialOf(a), axialOf(b)];
  const [q, r] = [from.q - to.q, from.r - to.r];
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

/** Where a hex's side is 1, and y runs south. */
export function middleOfHex(hex: Hex): { x: number; y: number } {
  const { q, r } = axialOf(hex);
  return { x: 1.5 * q, y: Math.sqrt(3) * (r + q / 2) };
}

export interface Reached {
  readonly cost: number;
  readonly via?: Hex;
}

/** The cheapest way to every hex. `costOf` gives nothing for one that is off the map. */
export function waysFrom(start: Hex, costOf: (to: Hex, from: Hex) => number | undefined): Map<Hex, Reached> {
  const done = new Map<Hex, Reached>();
  const open = new Map<Hex, Reached>([[start, { cost: 0 }]]);
  while (open.size > 0) {
    let [hex, reached]: [Hex, Reached] = [start, { cost: Infinity }];
    for (const [each, way] of open) if (way.cost < reached.cost) [hex, reached] = [each, way];
    open.delete(hex);
    done.set(hex, reached);
    for (const next of neighboursOf(hex)) {
      const cost = done.has(next) ? undefined : costOf(next, hex);
      if (cost !== undefined && reached.cost + cost < (open.get(next)?.cost ?? Infinity))
        open.set(next, { cost: reached.cost + cost, via: hex });
    }
  }
  return done;
}

/** The hexes to go through, without the one that the ways start from. */
export function pathTo(viaOf: (hex: Hex) => Hex | undefined, goal: Hex): Hex[] {
  const path: Hex[] = [];
  for (let hex = goal, via = viaOf(hex); via !== undefined; hex = via, via = viaOf(hex)) path.unshift(hex);
  return path;
}

/** Nights on the road are one fewer. */
export const daysFor = (hours: number): number => Math.ceil(hours / MARCHING_HOURS);

export const journeyText = (hours: number): string =>
  hours <= MARCHING_HOURS / 2 ? "half a day" : counted(daysFor(hours), "day");
