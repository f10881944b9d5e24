import { z } from "zod";
import {
  MOST_DOORS,
  MOST_SEGMENTS,
  MOST_SQUARES,
  type Plan,
  type Point,
  type Room,
  type Segment,
  type Size,
} from "../../kit/maps/plan.ts";
import { refuse } from "../../kit/refusal.ts";

/** In squares from the top left corner. */
export interface ConvertedMap extends Size {
  readonly name?: string;
  readonly walls: readonly (readonly Point[])[];
  readonly doors: readonly { from: Point; to: Point; open: boolean; secret: boolean; locked: boolean }[];
  readonly lights: readonly (Point & { readonly range: number; readonly color: string })[];
  /** The floor, for a map with no picture. Its edge is among the walls. */
  readonly rooms: readonly Room[];
  readonly notes: readonly (Point & { readonly title: string; readonly text: string })[];
  readonly entrance?: Point;
  /** How such a floor is drawn at the table, where round rooms are round. */
  readonly inked?: Pick<Plan, "rooms" | "water" | "stamps">;
}

export interface MapReading {
  readonly map: ConvertedMap;
  /** In base 64. */
  readonly picture?: string;
  readonly warnings: readonly string[];
}

const coordinate = z.number().min(-1e9).max(1e9);

export const point = z.object({ x: coordinate, y: coordinate });

export function checkLimits(map: ConvertedMap): ConvertedMap {
  const past = (limit: number, what: string) =>
    refuse("limit", `A map has at most ${limit.toLocaleString("en")} ${what}.`);
  if (Math.max(map.width, map.height) > MOST_SQUARES) past(MOST_SQUARES, "squares to a side");
  if (map.walls.reduce((segments, wall) => segments + wall.length - 1, 0) > MOST_SEGMENTS)
    past(MOST_SEGMENTS, "wall segments");
  if (map.doors.length > MOST_DOORS) past(MOST_DOORS, "doors");
  return map;
}

/** The edge of a floor needs no walls of its own. */
export const segmentsOf = ({ rooms, walls }: ConvertedMap): Segment[] =>
  (rooms.length > 0 ? [] : walls).flatMap((line) =>
    line.flatMap(({ x, y }, index): Segment[] => {
      const next = line[index + 1];
      return next ? [[x, y, next.x, next.y]] : [];
    }),
  );
