import { contours } from "d3-contour";
import simplify from "simplify-js";
import type { Fog } from "../../kit/maps/fog.ts";
import { type Point, type Room, rounded, type Segment } from "../../kit/maps/plan.ts";

/** A fog's known cells as strips along its rows, in cells. */
function* strips({ cells, across, down }: Fog) {
  for (let row = 0; row < down; row++) {
    const line = cells.subarray(row * across, (row + 1) * across);
    for (let start = line.indexOf(1); start >= 0;) {
      const gap = line.indexOf(0, start);
      const end = gap < 0 ? across : gap;
      yield { row, start, end };
      start = line.indexOf(1, end);
    }
  }
}

/** With cells coarser than this, a traced outline would cut the corners off rooms. */
export const FINE_ENOUGH = 4;

export const ringOf = (points: readonly Point[]): string =>
  `M${points.map(({ x, y }) => `${rounded(x)} ${rounded(y)}`).join("L")}z`;

/** The edges of the known cells, holes and all, with the steps taken out of them. */
export function ringsOf(fog: Fog): Point[][] {
  const { cells, fine, across } = fog;
  if (fine < FINE_ENOUGH) {
    return Array.from(strips(fog), ({ row, start, end }) =>
      [
        [start, row],
        [end, row],
        [end, row + 1],
        [start, row + 1],
      ].map(([x = 0, y = 0]) => ({ x: x / fine, y: y / fine })),
    );
  }
  const box = extentOf(fog);
  if (!box) return [];
  const [left = 0, top = 0, width = 0, height = 0] = [box.x, box.y, box.width, box.height].map((at) =>
    Math.round(at * fine),
  );
  const part = new Uint8Array(width * height);
  for (let row = 0; row < height; row++) {
    const start = (top + row) * across + left;
    part.set(cells.subarray(start, start + width), row * width);
  }
  const { coordinates } = contours()
    .size([width, height])
    .smooth(false)
    .contour(part as unknown as number[], 0.5);
  return coordinates.flat().map((ring) =>
    simplify(
      ring.map(([x = 0, y = 0]) => ({ x: (left + x) / fine, y: (top + y) / fine })),
      0.7 / fine,
      true,
    ),
  );
}

/** An SVG path over the known cells, in squares. */
export const areaOf = (fog: Fog): string => ringsOf(fog).map(ringOf).join("");

/** The box around the known cells, if there are any. */
export function extentOf(fog: Fog): Room | undefined {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (const { row, start, end } of strips(fog))
    [left, top, right, bottom] = [Math.min(left, start), Math.min(top, row), Math.max(right, end), row + 1];
  const { fine } = fog;
  if (bottom === 0) return undefined;
  return { x: left / fine, y: top / fine, width: (right - left) / fine, height: (bottom - top) / fine };
}

/** A hash of the known cells in a box, which changes when they do. Nothing if none is known. */
export function stampOf({ cells, fine, across, down }: Fog, { x, y, width, height }: Room): number | undefined {
  const [left, right] = [Math.max(0, Math.floor(x * fine)), Math.min(across, Math.ceil((x + width) * fine))];
  let stamp: number | undefined;
  for (let row = Math.max(0, Math.floor(y * fine)); row < Math.min(down, (y + height) * fine); row++) {
    for (let cell = row * across + left; cell < row * across + right; cell++)
      if (cells[cell] === 1) stamp = Math.imul((stamp ?? 0x811c9dc5) ^ cell, 0x01000193);
  }
  return stamp;
}

export const linesOf = (segments: readonly Segment[]): string =>
  segments.map(([x1, y1, x2, y2]) => `M${x1} ${y1}L${x2} ${y2}`).join("");

export const boxOf = ({ x, y, width, height }: Room): string => `M${x} ${y}h${width}v${height}h${-width}z`;
