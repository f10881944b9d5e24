import type { Picture } from "../../kit/maps/plan.ts";
import type { Decoded } from "./decode.ts";

export type Grid = Pick<Picture, "pixelsPerSquare" | "offset">;

/** In pixels. A finer pattern is hatching, or a JPEG's blocks. */
const SMALLEST = 18;
/** Squares along the longer side. */
const [FEWEST, MOST] = [8, 200];
/** Tries for each square more. */
const TRIES = 16;
const MOST_LINES = 500;
/** How many times stronger than the sizes near it a grid is. */
const STANDS_OUT = 4;

/** How much the picture changes on the way across it, or down, at each pixel. */
function edges({ pixels, width, height }: Decoded, way: "across" | "down"): Float64Array {
  const [length, lines, along, aside] = way === "across" ? [width, height, 1, width] : [height, width, width, 1];
  const grey = (at: number) => (pixels[3 * at] ?? 0) + (pixels[3 * at + 1] ?? 0) + (pixels[3 * at + 2] ?? 0);
  const changes = new Float64Array(length);
  for (let line = 0; line < lines; line += Math.ceil(lines / MOST_LINES))
    for (let at = 1; at < length; at++) {
      const pixel = line * aside + at * along;
      changes[at] = (changes[at] ?? 0) + Math.abs(grey(pixel) - grey(pixel - along));
    }
  const mean = changes.reduce((sum, each) => sum + each) / length;
  return changes.map((each) => (mean > 0 ? each / mean - 1 : 0));
}

/** How strongly edges come every `size` pixels, and where the last before the picture's start would be. */
function beat(changes: Float64Array, size: number) {
  let [x, y] = [0, 0];
  changes.forEach((change, at) => {
    x += change * Math.cos((2 * Math.PI * at) / size);
    y += change * Math.sin((2 * Math.PI * at) / size);
  });
  const start = Math.round((Math.atan2(y, x) * size) / (2 * Math.PI));
  // A sliver that the grid leaves out is not worth a row of squares.
  const first = Math.abs(start) < size / 20 ? 0 : start > 0 ? Math.round(start - size) : start;
  return { strength: Math.hypot(x, y) / changes.length, first };
}

/** The square grid that is printed on a picture, if there plainly is one. */
export function gridOn(picture: Decoded): Grid | undefined {
  const [across, down] = [edges(picture, "across"), edges(picture, "down")];
  const side = Math.max(picture.width, picture.height);
  const length = Math.max(0, Math.floor(TRIES * (Math.min(MOST, side / SMALLEST) - FEWEST)));
  const tries = Array.from({ length }, (_, at) => {
    const size = side / (FEWEST + at / TRIES);
    const [x, y] = [beat(across, size), beat(down, size)];
    // Lines of text repeat in one direction only.
    return { at, size, x, y, strength: Math.sqrt(x.strength * y.strength) };
  });
  const near = (at: number, squares: number) =>
    tries.slice(Math.max(0, at - squares * TRIES), at + squares * TRIES).map(({ strength }) => strength);
  const peaks = tries.filter(({ at, strength }) => {
    const usual = near(at, 8).sort((a, b) => a - b);
    return strength >= Math.max(...near(at, 1)) && strength > STANDS_OUT * (usual[usual.length >> 1] ?? 0);
  });
  // Thin lines beat as strongly at a half and a third of their spacing.
  const strongest = Math.max(...peaks.map(({ strength }) => strength));
  const found = peaks.find(({ strength }) => strength > 0.6 * strongest);
  return found && { pixelsPerSquare: Number(found.size.toFixed(2)), offset: { x: found.x.first, y: found.y.first } };
}
