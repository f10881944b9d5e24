import { clamp } from "../arithmetic.ts";
import { remembered } from "../remembered.ts";
import { apart, type Point, type Segment } from "./plan.ts";

export type Barrier = (from: Point, to: Point) => boolean;

const side = (x1: number, y1: number, x2: number, y2: number, x: number, y: number) =>
  (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1);

export const crosses = ({ 0: x1, 1: y1, 2: x2, 3: y2 }: Segment, a: Point, b: Point): boolean =>
  side(x1, y1, x2, y2, a.x, a.y) * side(x1, y1, x2, y2, b.x, b.y) < 0 &&
  side(a.x, a.y, b.x, b.y, x1, y1) * side(a.x, a.y, b.x, b.y, x2, y2) <= 0;

function nearestOn([x1, y1, x2, y2]: Segment, { x, y }: Point): Point {
  const share = ((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / ((x2 - x1) ** 2 + (y2 - y1) ** 2 || 1);
  const along = clamp(share, 0, 1);
  return { x: x1 + along * (x2 - x1), y: y1 + along * (y2 - y1) };
}

export const distanceTo = (segment: Segment, point: Point): number => apart(nearestOn(segment, point), point);

const keyAt = (x: number, y: number) => 1024 * Math.floor(y) + Math.floor(x);

/** By square: the segments that pass through it, or within a hair of it. */
const bySquare = remembered((segments: readonly Segment[]): Map<number, Segment[]> => {
  const near = new Map<number, Segment[]>();
  for (const segment of segments) {
    const [x1, y1, x2, y2] = segment;
    const steps = Math.ceil(2 * Math.hypot(x2 - x1, y2 - y1)) || 1;
    for (let step = 0; step <= steps; step++) {
      const [x, y] = [x1 + (step * (x2 - x1)) / steps, y1 + (step * (y2 - y1)) / steps];
      for (let corner = 0; corner < 4; corner++) {
        const key = keyAt(x + (corner & 1 ? 0.45 : -0.45), y + (corner & 2 ? 0.45 : -0.45));
        const known = near.get(key);
        if (!known) near.set(key, [segment]);
        else if (known.at(-1) !== segment) known.push(segment);
      }
    }
  }
  return near;
});

/** No segment comes near a square, or any of its neighbours. */
export function isClearAround(segments: readonly Segment[], { x, y }: Point): boolean {
  const near = bySquare(segments);
  return [-1, 0, 1].every((dy) => [-1, 0, 1].every((dx) => !near.has(keyAt(x + dx, y + dy))));
}

/** Says whether a line goes through any of some segments. It tries only those in the squares that it passes. */
export const barrierOf = remembered((segments: readonly Segment[]): Barrier => {
  if (segments.length === 0) return () => false;
  const near = bySquare(segments);
  return (a, b) => {
    const [dx, dy] = [b.x - a.x, b.y - a.y];
    let [x, y] = [Math.floor(a.x), Math.floor(a.y)];
    // The shares of the line at which it next comes to a new column, and to a new row.
    let column = dx === 0 ? Infinity : (x + Number(dx > 0) - a.x) / dx;
    let row = dy === 0 ? Infinity : (y + Number(dy > 0) - a.y) / dy;
    for (let left = Math.abs(Math.floor(b.x) - x) + Math.abs(Math.floor(b.y) - y); left >= 0; left--) {
      for (const segment of near.get(keyAt(x, y)) ?? []) if (crosses(segment, a, b)) return true;
      if (column < row) {
        x += Math.sign(dx);
        column += 1 / Math.abs(dx);
      } else {
        y += Math.sign(dy);
        row += 1 / Math.abs(dy);
      }
    }
    return false;
  };
});

/** In squares. A gap narrower than this is a slip of the map maker's hand. */
const HAIRLINE = 0.15;

/** The short pieces that close such gaps, from each loose end to whatever it nearly touches. */
export function sealsFor(segments: readonly Segment[]): Segment[] {
  const near = bySquare(segments);
  return segments.flatMap((own) =>
    [0, 2].flatMap((at): Segment[] => {
      const end = { x: own[at] ?? 0, y: own[at + 1] ?? 0 };
      const others = (near.get(keyAt(end.x, end.y)) ?? []).filter(
        (each) => each !== own && distanceTo(each, end) < HAIRLINE,
      );
      if (others.some((each) => distanceTo(each, end) < 1e-9)) return [];
      return others.slice(0, 4).map((each) => {
        const { x, y } = nearestOn(each, end);
        // A little past it, so that rounding leaves no crack.
        return [end.x, end.y, x + (x - end.x) / 100, y + (y - end.y) / 100];
      });
    }),
  );
}
