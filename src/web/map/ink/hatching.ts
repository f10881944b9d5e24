import { clamp } from "../../../kit/arithmetic.ts";
import { distanceTo } from "../../../kit/maps/crossing.ts";
import type { Point, Segment } from "../../../kit/maps/plan.ts";

// Rock is hatched in tufts of parallel strokes, each filling one cell of a jittered grid that repeats.

const PER_SQUARE = 3;
const PERIOD = 12;
/** In squares to a side. The browser then skips the pieces that are out of sight. */
const PIECE = 8;

/** From 0 to 1, and always the same for the same numbers. */
export function noise(a: number, b: number, salt: number): number {
  const wave = Math.sin(127.1 * a + 311.7 * b + 74.7 * salt) * 43_758.5453;
  return wave - Math.floor(wave);
}

const wrapped = (at: number) => ((at % PERIOD) + PERIOD) % PERIOD;

function seedOf(column: number, row: number): Point {
  const [i, j] = [wrapped(column), wrapped(row)];
  return {
    x: (column + (j % 2) / 2 + 0.6 * noise(i, j, 1) - 0.3) / PER_SQUARE,
    y: (row + 0.6 * noise(i, j, 2) - 0.3) / PER_SQUARE,
  };
}

/** A tuft's strokes, as path commands that start from its seed. Each ends where a neighbour's seed is nearer. */
function strokesOf(column: number, row: number): string {
  const seed = seedOf(column, row);
  const angle = 1.05 * column + 2.1 * row + 0.8 * noise(column, row, 3);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const neighbours = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => seedOf(column + dx, row + dy)));
  const ends = [-0.18, -0.09, 0, 0.09, 0.18].flatMap((aside) => {
    let [from, to] = [-0.3, 0.3];
    for (const other of neighbours) {
      const [nx, ny] = [other.x - seed.x, other.y - seed.y];
      const along = nx * cos + ny * sin;
      const limit = ((nx * nx + ny * ny) / 2 - aside * (ny * cos - nx * sin)) / along;
      if (along > 0) to = Math.min(to, limit);
      if (along < 0) from = Math.max(from, limit);
    }
    return from < to ? [from, to].map((at) => ({ x: at * cos - aside * sin, y: at * sin + aside * cos })) : [];
  });
  const step = ({ x, y }: Point, last: Point = { x: 0, y: 0 }) =>
    `${(x - last.x).toFixed(3)} ${(y - last.y).toFixed(3)}`;
  return ends.map((end, index) => `${index % 2 === 0 ? "m" : "l"}${step(end, ends[index - 1])}`).join("");
}

const tufts = Array.from({ length: PERIOD ** 2 }, (_, at) => {
  const [column, row] = [at % PERIOD, Math.floor(at / PERIOD)];
  const { x, y } = seedOf(column, row);
  const offset = { x: x - column / PER_SQUARE, y: y - row / PER_SQUARE };
  return { offset, strokes: strokesOf(column, row), reach: 0.4 + 0.2 * noise(column, row, 4) };
});

/** Paths of the tufts beside some walls, by piece of the map. Those in `taken` are skipped, and the rest added to it. */
export function hatchingOf(
  walls: readonly Segment[],
  isFloor: (at: Point) => boolean,
  taken: Set<number>,
): Map<number, string> {
  const pieces = new Map<number, string>();
  const cells = (a: number, b: number) =>
    [Math.floor(PER_SQUARE * Math.min(a, b)) - 2, Math.ceil(PER_SQUARE * Math.max(a, b)) + 2] as const;
  for (const wall of walls) {
    const [x1, y1, x2, y2] = wall;
    const [top, bottom] = cells(y1, y2);
    for (let row = top; row <= bottom; row++) {
      // Only the stretch of the wall that is near this row, or a long slant would go over its whole box.
      const xAt = (y: number) => x1 + (x2 - x1) * clamp((y - y1) / (y2 - y1), 0, 1);
      const [left, right] = y1 === y2 ? cells(x1, x2) : cells(xAt(row / PER_SQUARE - 0.8), xAt(row / PER_SQUARE + 0.8));
      for (let column = left; column <= right; column++) {
        const [key, tuft] = [4096 * row + column, tufts[PERIOD * wrapped(row) + wrapped(column)]];
        if (!tuft || taken.has(key)) continue;
        const seed = { x: column / PER_SQUARE + tuft.offset.x, y: row / PER_SQUARE + tuft.offset.y };
        const away = distanceTo(wall, seed);
        if (away > tuft.reach || (away > 0.12 && isFloor(seed))) continue;
        taken.add(key);
        const piece = 4096 * Math.floor(seed.y / PIECE) + Math.floor(seed.x / PIECE);
        pieces.set(piece, `${pieces.get(piece) ?? ""}M${seed.x.toFixed(2)} ${seed.y.toFixed(2)}${tuft.strokes}`);
      }
    }
  }
  return pieces;
}
