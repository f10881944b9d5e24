import { clamp } from "../arithmetic.ts";
import { apart, type Point } from "./plan.ts";

export const areaShapes = ["circle", "cone", "line"] as const;

/** In squares. A circle's `length` is its radius. A cone is as wide as it is long, and a line one square wide. */
export interface Area {
  readonly shape: (typeof areaShapes)[number];
  readonly length: number;
  /** Where its maker stands, and the square that it is aimed at. */
  readonly from: Point;
  readonly at: Point;
}

/** Of all that a large creature fills, the square from which it breathes at a mark. */
export const mouthOf = (corner: Point, size: number, at: Point): Point => ({
  x: clamp(at.x, corner.x, corner.x + size - 1),
  y: clamp(at.y, corner.y, corner.y + size - 1),
});

/** What it spreads from, so that a wall between that and a square keeps it out. */
export const originOf = ({ shape, from, at }: Area): Point => (shape === "circle" ? at : from);

/** Walls aside. */
export function covers({ shape, length, from, at }: Area, square: Point): boolean {
  if (shape === "circle") return apart(at, square) <= length + 0.01;
  const aim = apart(from, at) || 1;
  const [dx, dy] = [(at.x - from.x) / aim, (at.y - from.y) / aim];
  const along = (square.x - from.x) * dx + (square.y - from.y) * dy;
  const aside = Math.abs((square.x - from.x) * dy - (square.y - from.y) * dx);
  return along > 0 && along <= length + 0.01 && aside <= (shape === "cone" ? Math.max(0.5, along / 2) : 0.5) + 0.01;
}
