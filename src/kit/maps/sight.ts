import { Fog } from "./fog.ts";
import type { Point, Segment, Size } from "./plan.ts";

/** Enough that no cell falls between two rays, even across the largest map. */
const RAYS = 8192;
const TURN = 2 * Math.PI;
const ACROSS = Float64Array.from({ length: RAYS }, (_, ray) => Math.cos((TURN * ray) / RAYS));
const DOWN = Float64Array.from({ length: RAYS }, (_, ray) => Math.sin((TURN * ray) / RAYS));

/** How far each ray gets. A segment is tried only against the rays that it spans. */
function reachOf({ x, y }: Point, blockers: readonly Segment[], range: number): Float64Array {
  const reach = new Float64Array(RAYS).fill(range);
  for (const segment of blockers) {
    const ax = segment[0] - x;
    const ay = segment[1] - y;
    const bx = segment[2] - x;
    const by = segment[3] - y;
    if (Math.min(ax, bx) > range || Math.max(ax, bx) < -range || Math.min(ay, by) > range || Math.max(ay, by) < -range)
      continue;
    const area = ax * by - ay * bx;
    const from = (RAYS * (area > 0 ? Math.atan2(ay, ax) : Math.atan2(by, bx))) / TURN;
    const to = (RAYS * (area > 0 ? Math.atan2(by, bx) : Math.atan2(ay, ax))) / TURN;
    const last = area === 0 ? -Infinity : to < from ? to + RAYS : to;
    for (let each = Math.ceil(from - 1e-9); each <= last + 1e-9; each++) {
      const ray = each & (RAYS - 1);
      const distance = area / ((ACROSS[ray] ?? 0) * (by - ay) - (DOWN[ray] ?? 0) * (bx - ax));
      if (distance >= 0 && distance < (reach[ray] ?? 0)) reach[ray] = distance;
    }
  }
  return reach;
}

/** The edge of all that can be seen from a point, as finely as it takes to draw it. */
export function outlineSeen(eye: Point, blockers: readonly Segment[], range: number): Point[] {
  const reach = reachOf(eye, blockers, range);
  return Array.from({ length: RAYS / 16 }, (_, step) => {
    const [ray, distance] = [16 * step, reach[16 * step] ?? 0];
    return { x: eye.x + (ACROSS[ray] ?? 0) * distance, y: eye.y + (DOWN[ray] ?? 0) * distance };
  });
}

/** The cells that can be seen from a point, out to a range in squares. They are added to `fog`. */
export function sightFrom(
  size: Size,
  eye: Point,
  blockers: readonly Segment[],
  range: number,
  fog = new Fog(size),
): Fog {
  const step = 0.8 / fog.fine;
  const { x, y } = eye;
  const lift = (across: number, down: number): boolean => {
    const cell = fog.cellAt(across, down);
    if (cell >= 0) fog.cells[cell] = 1;
    return cell >= 0;
  };
  const reach = reachOf(eye, blockers, range);
  for (let ray = 0; ray < RAYS; ray++) {
    const dx = ACROSS[ray] ?? 0;
    const dy = DOWN[ray] ?? 0;
    const end = (reach[ray] ?? 0) - 1e-6;
    // Near the eye, most rays would only go over the same cells again.
    const first = ray % 16 === 0 ? 0 : ray % 4 === 0 ? 50 : 200;
    let distance = first * step;
    while (distance < end && lift(x + dx * distance, y + dy * distance)) distance += step;
    lift(x + dx * end, y + dy * end);
  }
  return fog;
}
