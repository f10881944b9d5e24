import { expect, test } from "vitest";
import { gridOn } from "./grid.ts";

function picture(width, height, isInked) {
  const pixels = Buffer.alloc(3 * width * height, 255);
  for (let at = 0; at < width * height; at++)
    if (isInked(at % width, Math.floor(at / width))) pixels.fill(40, 3 * at, 3 * at + 3);
  return { pixels, width, height };
}
const onLine = (at, size, first, thickness) => (at + 0.5 - first + size + thickness / 2) % size < thickness;

test.each([
  [50, 0, 0, 2],
  [37.5, -25, -10, 2],
  [64, -20, -44, 8],
])("a printed grid of %d pixels is found, from %d, %d", (size, left, top, thickness) => {
  const isFloor = (x, y) => x < 300 || y > 350;
  const { pixelsPerSquare, offset } = gridOn(
    picture(800, 600, (x, y) => isFloor(x, y) && (onLine(x, size, left, thickness) || onLine(y, size, top, thickness))),
  );
  expect(pixelsPerSquare).toBeCloseTo(size, 0);
  expect(Math.hypot(offset.x - left, offset.y - top)).toBeLessThan(3);
});

test.each([
  ["a blank", () => false],
  ["a ring", (x, y) => Math.abs(Math.hypot(x - 380, y - 290) - 200) < 3],
  ["ruled paper", (x, y) => onLine(y, 30, 0, 2)],
  ["speckles", (x, y) => Math.abs(Math.sin(12.9898 * x + 78.233 * y) * 43758.5453) % 1 < 0.2],
])("%s has no grid", (_, isInked) => {
  expect(gridOn(picture(800, 600, isInked))).toBeUndefined();
});
