import { fingerprint } from "../../../kit/fingerprint.ts";
import { apart, type Point } from "../../../kit/maps/plan.ts";
import { axialOf, type Hex, hexAt, middleOfHex, neighboursOf } from "../../../kit/realm/hexes.ts";

/** A hex's side, in the units that the symbols are drawn in. */
export const SIDE = 42;
export const HEX_HEIGHT = SIDE * Math.sqrt(3);

export function middleOf(hex: Hex): Point {
  const { x, y } = middleOfHex(hex);
  return { x: x * SIDE, y: y * SIDE };
}

export function hexUnder(point: Point): Hex {
  const q = Math.round(point.x / (1.5 * SIDE));
  const near = hexAt(q, Math.round(point.y / HEX_HEIGHT - q / 2));
  return neighboursOf(near).reduce(
    (best, hex) => (apart(middleOf(hex), point) < apart(middleOf(best), point) ? hex : best),
    near,
  );
}

/** The next hex on the screen. Steps to one side zigzag along a row. */
export function hexBeside(hex: Hex, way: Point): Hex {
  const { q, r } = axialOf(hex);
  return hexAt(q + way.x, r + way.y + Math.floor(q / 2) - Math.floor((q + way.x) / 2));
}

/** Clockwise from the east, so that the nth side faces the nth neighbour. */
function cornersOf(hex: Hex, side: number): Point[] {
  const { x, y } = middleOf(hex);
  return [0, 1, 2, 3, 4, 5, 0].map((at) => ({
    x: x + side * Math.cos((at * Math.PI) / 3),
    y: y + side * Math.sin((at * Math.PI) / 3),
  }));
}

export const traced = (points: readonly Point[]): string =>
  `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;

export const shapeOf = (hexes: readonly Hex[], side = SIDE): string =>
  hexes.map((hex) => `${traced(cornersOf(hex, side))}Z`).join("");

export function borderOf(hexes: readonly Hex[]): string {
  const inside = new Set(hexes);
  return hexes
    .flatMap((hex) =>
      neighboursOf(hex).flatMap((next, at) => (inside.has(next) ? [] : traced(cornersOf(hex, SIDE).slice(at, at + 2)))),
    )
    .join("");
}

export const towards = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

export const degreesOf = (a: Point, b: Point): number => (Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI;

/** Chaikin's corner cutting, which keeps both ends. Lines that share some points share that part of the curve. */
export function smoothed(points: readonly Point[], times = 3): readonly Point[] {
  if (times === 0 || points.length < 3) return points;
  const cut = segmentsOf(points).flatMap(([a, b]) => [towards(a, b, 0.25), towards(a, b, 0.75)]);
  return smoothed([...points.slice(0, 1), ...cut, ...points.slice(-1)], times - 1);
}

export const segmentsOf = (points: readonly Point[]): (readonly [Point, Point])[] =>
  points.slice(1).map((point, at) => [points[at] ?? point, point]);

export function crossingOf([a, b]: readonly [Point, Point], [c, d]: readonly [Point, Point]): Point | undefined {
  const side = (p: Point, q: Point, r: Point) => (q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x);
  const [before, after] = [side(c, d, a), side(c, d, b)];
  return before * after < 0 && side(a, b, c) * side(a, b, d) < 0 ? towards(a, b, before / (before - after)) : undefined;
}

/** From -0.5 to 0.5, and always the same for the same words, so that nothing moves as more of the map is learned. */
export function wobble(words: string): number {
  const mixed = Math.sin(fingerprint(words) % 100_003) * 43_758.5453;
  return mixed - Math.floor(mixed) - 0.5;
}

export const nudged = ({ x, y }: Point, words: string, most: number): Point => ({
  x: x + 2 * most * wobble(`${words}x`),
  y: y + 2 * most * wobble(`y${words}`),
});
