import { sumBy } from "../arithmetic.ts";
import { remembered } from "../remembered.ts";
import { isWithin, type Patch, type Point, type Room, rounded, type Segment } from "./plan.ts";

const ROUND_CORNERS = 40;

/** A little larger than its box, so that a passage which meets the middle of a side opens into it. */
function ellipseIn({ x, y, width, height }: Room): Point[] {
  const radius = (length: number, across: number) => {
    const mouth = across % 2 === 0 ? 1 : 0.5;
    return length / 2 + Math.min(0.45, (length / 2) * (Math.hypot(1, (2 * mouth) / across) - 1) + 0.03);
  };
  const [rx, ry] = [radius(width, height), radius(height, width)];
  return Array.from({ length: ROUND_CORNERS }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / ROUND_CORNERS;
    return { x: rounded(x + width / 2 + rx * Math.cos(angle)), y: rounded(y + height / 2 + ry * Math.sin(angle)) };
  });
}

/** Chaikin's corner cutting. */
export const smoothed = (ring: readonly Point[]): Point[] =>
  ring.flatMap((a, index) => {
    const b = ring[(index + 1) % ring.length] ?? a;
    return [0.25, 0.75].map((share) => ({ x: a.x + share * (b.x - a.x), y: a.y + share * (b.y - a.y) }));
  });

/** Rounded off, cut into short sides, and chipped by an amount that depends only on the place. */
function hewn(ring: readonly Point[]): Point[] {
  const sides = sidesOf(smoothed(smoothed(ring)));
  const lengthOf = ([x1, y1, x2, y2]: Segment) => Math.hypot(x2 - x1, y2 - y1);
  const step = Math.max(0.6, sumBy(sides, (side) => lengthOf(side)) / 200);
  return sides.flatMap((side) => {
    const [[x1, y1, x2, y2], pieces] = [side, Math.max(1, Math.round(lengthOf(side) / step))];
    return Array.from({ length: pieces }, (_, at) => {
      const [x, y] = [x1 + (at * (x2 - x1)) / pieces, y1 + (at * (y2 - y1)) / pieces];
      return { x: rounded(x + 0.07 * Math.sin(37 * x + 91 * y)), y: rounded(y + 0.07 * Math.sin(73 * x - 29 * y)) };
    });
  });
}

export const isShaped = ({ round, outline }: Patch): boolean => round === true || outline !== undefined;

export const cornersOf = remembered((patch: Patch): readonly Point[] =>
  patch.outline ? hewn(patch.outline) : ellipseIn(patch),
);

export const sidesOf = (ring: readonly Point[]): Segment[] =>
  ring.map((a, index) => {
    const b = ring[(index + 1) % ring.length] ?? a;
    return [a.x, a.y, b.x, b.y];
  });

/** A box that holds all of a patch, bulges and chips included. */
export const reachOf = ({ x, y, width, height }: Room): Room => ({
  x: x - 0.5,
  y: y - 0.5,
  width: width + 1,
  height: height + 1,
});

export function isOnPatch(patch: Patch, at: Point): boolean {
  if (!isShaped(patch)) return isWithin(patch, at);
  if (!isWithin(reachOf(patch), at)) return false;
  const ring = cornersOf(patch);
  let [inside, a] = [false, ring.at(-1) ?? at];
  for (const b of ring) {
    if (a.y > at.y !== b.y > at.y && at.x < a.x + ((at.y - a.y) * (b.x - a.x)) / (b.y - a.y)) inside = !inside;
    a = b;
  }
  return inside;
}

/** A cave or a pool, with the box of squares around it. */
export function patchAround(outline: readonly Point[]): Patch {
  const [xs, ys] = [outline.map(({ x }) => x), outline.map(({ y }) => y)];
  const [x, y] = [Math.max(0, Math.floor(Math.min(...xs))), Math.max(0, Math.floor(Math.min(...ys)))];
  const [width, height] = [Math.ceil(Math.max(...xs)) - x, Math.ceil(Math.max(...ys)) - y];
  return { x, y, width: Math.max(1, width), height: Math.max(1, height), outline };
}

/** Calls `fill` for each stretch of a patch along the rows of a grid that has `fine` cells to a square. `to` is left out. */
export function scan(
  patch: Patch,
  { width, height, fine }: { width: number; height: number; fine: number },
  fill: (from: number, to: number) => void,
): void {
  const cell = (at: number, most: number) => Math.max(0, Math.min(most * fine, Math.ceil(at * fine - 0.5)));
  const sides = isShaped(patch) ? sidesOf(cornersOf(patch)) : undefined;
  const box = sides ? reachOf(patch) : patch;
  for (let row = cell(box.y, height); row < cell(box.y + box.height, height); row++) {
    const y = (row + 0.5) / fine;
    const ends = sides
      ?.flatMap(([x1, y1, x2, y2]) => (y1 > y === y2 > y ? [] : x1 + ((y - y1) * (x2 - x1)) / (y2 - y1)))
      .sort((a, b) => a - b) ?? [box.x, box.x + box.width];
    for (let at = 0; at < ends.length; at += 2)
      fill(row * width * fine + cell(ends[at] ?? 0, width), row * width * fine + cell(ends[at + 1] ?? 0, width));
  }
}
