import type { Frame } from "../../../documents/styled/opened.ts";

export type Matrix = [number, number, number, number, number, number];

export const times = ([a, b, c, d, e, f]: Matrix, [g, h, i, j, k, l]: Matrix): Matrix => [
  a * g + c * h,
  b * g + d * h,
  a * i + c * j,
  b * i + d * j,
  a * k + c * l + e,
  b * k + d * l + f,
];

/** Where a rectangle, given by two corners, lands on the page. */
export function placed([a, b, c, d, e, f]: Matrix, [x0 = 0, y0 = 0, x1 = 0, y1 = 0]: Iterable<number>): Frame {
  const { min, max } = Math;
  return {
    left: e + min(a * x0, a * x1) + min(c * y0, c * y1),
    right: e + max(a * x0, a * x1) + max(c * y0, c * y1),
    top: f + min(b * x0, b * x1) + min(d * y0, d * y1),
    bottom: f + max(b * x0, b * x1) + max(d * y0, d * y1),
  };
}
