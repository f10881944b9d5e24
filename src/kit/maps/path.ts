import type { Point } from "./plan.ts";
import { FAR, type Square, type Terrain } from "./terrain.ts";

/** The squares of a shortest way, both ends among them. Nothing if there is none over the squares that are `allowed`. */
export function pathOf(
  terrain: Terrain,
  from: Point,
  to: Point,
  allowed: (square: Square) => boolean,
): Point[] | undefined {
  const [start, goal] = [terrain.squareAt(from), terrain.squareAt(to)];
  const left = new Map<Square, number>();
  for (const { square, steps } of terrain.around(goal, (each) => each === start || allowed(each))) {
    left.set(square, steps);
    if (square === start || steps > FAR) break;
  }
  if (!left.has(start)) return undefined;
  // Of ways as short, the one that keeps nearest to a straight line.
  const astray = (square: Square) => {
    const { x, y } = terrain.pointOf(square);
    return Math.abs((x - from.x) * (to.y - from.y) - (y - from.y) * (to.x - from.x));
  };
  const path = [start];
  for (const square of path) {
    const nearer = terrain.exitsOf(square).steps.filter((next) => left.get(next) === (left.get(square) ?? 0) - 1);
    path.push(...nearer.sort((a, b) => astray(a) - astray(b)).slice(0, 1));
  }
  return path.map((square) => terrain.pointOf(square));
}
