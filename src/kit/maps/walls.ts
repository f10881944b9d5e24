import { remembered } from "../remembered.ts";
import { edgesOf } from "./floor.ts";
import type { Fog } from "./fog.ts";
import { type Plan, type Point, rounded, type Segment } from "./plan.ts";

interface Stretch {
  readonly start: Point;
  readonly end: Point;
  readonly from: number;
  readonly to: number;
}

/** The line that a segment lies on, as a key, and its place along that line. */
function onLine([x1, y1, x2, y2]: Segment): readonly [string, Stretch] {
  const [a, b] = [
    { x: x1, y: y1 },
    { x: x2, y: y2 },
  ];
  const [start, end] = x1 < x2 || (x1 === x2 && y1 < y2) ? [a, b] : [b, a];
  const length = Math.hypot(x2 - x1, y2 - y1);
  const [dx, dy] = [(end.x - start.x) / length, (end.y - start.y) / length];
  const along = ({ x, y }: Point) => rounded(x * dx + y * dy);
  return [
    `${rounded(dx)} ${rounded(dy)} ${rounded(start.y * dx - start.x * dy)}`,
    { start, end, from: along(start), to: along(end) },
  ];
}

function byLine(segments: readonly Segment[]): Map<string, Stretch[]> {
  const lines = new Map<string, Stretch[]>();
  for (const [line, stretch] of segments.map(onLine))
    lines
      .set(line, lines.get(line) ?? [])
      .get(line)
      ?.push(stretch);
  return lines;
}

function without(wall: Stretch, gap: Stretch): Stretch[] {
  if (gap.to <= wall.from || gap.from >= wall.to) return [wall];
  const pieces = [
    { ...wall, end: gap.start, to: gap.from },
    { ...wall, start: gap.end, from: gap.to },
  ];
  return pieces.filter(({ from, to }) => from < to);
}

/** Joins the segments that carry on from one another, and cuts the gaps out. No joint is left to give a secret door away. */
export function joined(segments: readonly Segment[], gaps: readonly Segment[] = []): Segment[] {
  const cuts = byLine(gaps);
  return [...byLine(segments)].flatMap(([line, stretches]) => {
    const runs: Stretch[] = [];
    for (const stretch of stretches.sort((a, b) => a.from - b.from)) {
      const last = runs.at(-1);
      if (!last || stretch.from > last.to) runs.push(stretch);
      else if (stretch.to > last.to) runs[runs.length - 1] = { ...last, end: stretch.end, to: stretch.to };
    }
    const left = (cuts.get(line) ?? []).reduce((walls, gap) => walls.flatMap((wall) => without(wall, gap)), runs);
    return left.map(({ start, end }): Segment => [start.x, start.y, end.x, end.y]);
  });
}

export const wallsOf = remembered((plan: Plan): readonly Segment[] => joined([...plan.walls, ...edgesOf(plan)]));

/** The pieces of walls that are beside known ground, in an order that tells nothing of the rest. */
export function knownPieces(walls: readonly Segment[], fog: Fog): Segment[] {
  const pieces: Segment[] = [];
  for (const [x1, y1, x2, y2] of walls) {
    const steps = Math.max(1, Math.round(Math.hypot(x2 - x1, y2 - y1) * fog.fine));
    const [dx, dy] = [(x2 - x1) / steps, (y2 - y1) / steps];
    // Only to either side of it, or a wall that ends on the back of a known one would show as a stub.
    const aside = 0.6 / fog.fine / Math.hypot(dx, dy);
    const isBeside = (x: number, y: number) =>
      [aside, -aside].some((by) => fog.knows({ x: x + by * dy, y: y - by * dx }));
    for (let step = 0, from = -1; step <= steps; step++) {
      const known = step < steps && isBeside(x1 + (step + 0.5) * dx, y1 + (step + 0.5) * dy);
      if (known && from < 0) from = step;
      if (known || from < 0) continue;
      pieces.push([rounded(x1 + from * dx), rounded(y1 + from * dy), rounded(x1 + step * dx), rounded(y1 + step * dy)]);
      from = -1;
    }
  }
  return pieces.sort(inReadingOrder);
}

export const inReadingOrder = (a: Segment, b: Segment): number =>
  a[1] - b[1] || a[0] - b[0] || a[3] - b[3] || a[2] - b[2];
