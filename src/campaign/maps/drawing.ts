import { z } from "zod";
import { sumBy } from "../../kit/arithmetic.ts";
import * as field from "../../kit/fields.ts";
import { isShaped, patchAround } from "../../kit/maps/patches.ts";
import {
  clipped,
  type Drawing,
  MOST_CORNERS,
  MOST_DOORS,
  MOST_LAMPS,
  MOST_ROOMS,
  MOST_SEGMENTS,
  MOST_SHAPES,
  MOST_SQUARES,
  MOST_STAMPS,
  type Patch,
  type Point,
  screenKinds,
  type Size,
  type Water,
} from "../../kit/maps/plan.ts";
import { stampKinds } from "../../kit/maps/stamps.ts";
import { refuse } from "../../kit/refusal.ts";

// The pieces of a map, as commands take them.

const coordinate = z
  .number()
  .min(-MOST_SQUARES)
  .max(2 * MOST_SQUARES);
export const point = z.strictObject({ x: coordinate, y: coordinate });
export const side = field.whole(1, MOST_SQUARES);
const segment = z.tuple([coordinate, coordinate, coordinate, coordinate]);
const off = z.boolean().default(false);
const flag = z.boolean().optional();
const box = field.square.extend({ width: side, height: side });
const patch = box.extend({ round: flag });
const rough = z.strictObject({ outline: z.array(point).min(3).max(MOST_CORNERS) });

export const drawingFields = {
  rooms: z
    .array(z.union([patch, rough]))
    .max(MOST_ROOMS)
    .default([]),
  walls: z.array(segment).max(MOST_SEGMENTS).default([]),
  doors: z
    .array(z.strictObject({ at: segment, open: off, secret: off, locked: off }))
    .max(MOST_DOORS)
    .default([]),
  screens: z
    .array(z.strictObject({ at: segment, kind: z.enum(screenKinds) }))
    .max(MOST_DOORS)
    .optional(),
  water: z
    .array(z.union([patch.extend({ shallow: flag }), rough.extend({ shallow: flag })]))
    .max(MOST_ROOMS)
    .optional(),
  lamps: z
    .array(z.strictObject({ at: field.square, radius: z.number().min(0.5).max(100) }))
    .max(MOST_LAMPS)
    .optional(),
  stamps: z
    .array(box.extend({ kind: z.enum(stampKinds), turn: field.whole(0, 3).optional(), secret: flag }))
    .max(MOST_STAMPS)
    .optional(),
};

type Drawn = Omit<z.output<z.ZodObject<typeof drawingFields>>, "doors">;

const boxed = (each: Patch | { outline: Point[] }): Water =>
  "x" in each ? each : { ...each, ...patchAround(each.outline) };

/** The pieces that lie on the map. */
export function drawingOn(size: Size, { rooms, walls, screens, water, lamps, stamps }: Drawn) {
  const isOn = ({ x, y }: Point) => x < size.width && y < size.height;
  return {
    rooms: rooms.map(boxed),
    walls: walls.map((each) => clipped(each, size)).filter((each) => each !== undefined),
    ...(screens && { screens: screens.filter(({ at }) => clipped(at, size)) }),
    ...(water && { water: water.map(boxed) }),
    ...(lamps && { lamps: lamps.filter(({ at }) => isOn(at)) }),
    ...(stamps && { stamps: stamps.filter(isOn) }),
  } satisfies Drawing;
}

export function checkCount(count: number, most: number, what: string): void {
  if (count > most) refuse("limit", `A map has at most ${most.toLocaleString("en")} ${what}.`);
}

const limits = [
  ["rooms", MOST_ROOMS, "rooms"],
  ["walls", MOST_SEGMENTS, "wall segments"],
  ["screens", MOST_DOORS, "windows and bars"],
  ["water", MOST_ROOMS, "pools"],
  ["lamps", MOST_LAMPS, "lamps"],
  ["stamps", MOST_STAMPS, "stamps"],
] as const;

/** Refuses drawings that together are more than one map holds. */
export function checkDrawings(...drawings: readonly Drawing[]): void {
  for (const [part, most, what] of limits)
    checkCount(
      sumBy(drawings, (each) => each[part]?.length ?? 0),
      most,
      what,
    );
  const patches = drawings.flatMap(({ rooms = [], water = [] }) => [...rooms, ...water]);
  checkCount(patches.filter(isShaped).length, MOST_SHAPES, "round rooms, caves and shaped pools");
}
