import { Fog } from "./fog.ts";
import { eyeIn, type Point, type Size } from "./plan.ts";

export type Barrier = (from: Point, to: Point) => boolean;

const STRAIGHT = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;
const ANY_WAY = [...STRAIGHT, [1, 1], [-1, 1], [1, -1], [-1, -1]] as const;

/** The squares that can be walked to, nearest first, each with its steps. A diagonal is one step. */
export function* squaresFrom(
  size: Size,
  start: Point,
  blocked: Barrier,
  allowed: (square: Point) => boolean = () => true,
) {
  const seen = new Set([start.y * size.width + start.x]);
  const queue = [{ square: start, steps: 0 }];
  for (const { square, steps } of queue) {
    yield { square, steps };
    for (const [dx, dy] of ANY_WAY) {
      const next = { x: square.x + dx, y: square.y + dy };
      const key = next.y * size.width + next.x;
      const inside = next.x >= 0 && next.y >= 0 && next.x < size.width && next.y < size.height;
      if (!inside || seen.has(key) || !allowed(next) || blocked(eyeIn(square), eyeIn(next))) continue;
      seen.add(key);
      queue.push({ square: next, steps: steps + 1 });
    }
  }
}

/** The cells of the room around a point: all that can be reached without crossing anything. */
export function roomAround(size: Size, { x, y }: Point, blocked: Barrier): Fog {
  const fog = new Fog(size);
  const { fine, cells } = fog;
  const middle = (at: number) => (Math.floor(at * fine) + 0.5013) / fine;
  if (fog.cellAt(x, y) < 0) return fog;
  cells[fog.cellAt(x, y)] = 1;
  const waiting = [{ x: middle(x), y: middle(y) }];
  for (let point; (point = waiting.pop());) {
    for (const [dx, dy] of STRAIGHT) {
      const next = { x: point.x + dx / fine, y: point.y + dy / fine };
      const cell = fog.cellAt(next.x, next.y);
      if (cells[cell] !== 0 || blocked(point, next)) continue;
      cells[cell] = 1;
      waiting.push(next);
    }
  }
  return fog;
}
