import type { Barrier } from "./crossing.ts";
import { Fog } from "./fog.ts";
import type { Point, Size } from "./plan.ts";

const STRAIGHT = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;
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
