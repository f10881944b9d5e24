import type { Stamp } from "./stamps.ts";

// Everything on a map is measured in squares from its top left corner.

export interface Point {
  readonly x: number;
  readonly y: number;
}

export type Segment = readonly [x1: number, y1: number, x2: number, y2: number];

export interface Room {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A box of squares, or a shape within it: an ellipse, or a cave's rough outline. */
export interface Patch extends Room {
  readonly round?: boolean;
  readonly outline?: readonly Point[];
}

/** It is too deep to wade, unless it is `shallow`. */
export interface Water extends Patch {
  readonly shallow?: boolean;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** In pixels. `offset` is where in it the map's corner lies. */
export interface Picture extends Size {
  readonly id: string;
  readonly pixelsPerSquare: number;
  readonly offset: Point;
}

export const screenKinds = ["window", "bars"] as const;

/** It stops feet and blows, and is seen through. A window stops missiles and spells too, and bars are cover. */
export interface Screen {
  readonly at: Segment;
  readonly kind: (typeof screenKinds)[number];
}

/** It is bright within its radius, and dim for as far again. */
export interface Lamp {
  readonly at: Point;
  readonly radius: number;
}

/** What stands still. The edge of the rooms' joint floor is a wall too. */
export interface Plan extends Size {
  readonly picture?: Picture;
  readonly rooms: readonly Patch[];
  readonly walls: readonly Segment[];
  readonly screens?: readonly Screen[];
  readonly water?: readonly Water[];
  readonly lamps?: readonly Lamp[];
  readonly stamps?: readonly Stamp[];
}

/** The parts of a plan that are drawn and erased piece by piece. */
export const drawnParts = ["rooms", "walls", "screens", "water", "lamps", "stamps"] as const;
export type Drawing = Partial<Pick<Plan, (typeof drawnParts)[number]>>;

export interface Door {
  readonly at: Segment;
  readonly open: boolean;
  readonly secret: boolean;
  readonly locked: boolean;
}

export interface Pin {
  readonly at: Point;
  readonly title: string;
  readonly text: string;
  readonly shared: boolean;
  /** For the Storyteller: the booklet's place that it marks, and its key. */
  readonly marks?: { readonly booklet: string; readonly place: string; readonly key?: string };
}

export const MOST_MAP_BYTES = 250 * 2 ** 20;
export const MOST_SQUARES = 500;
export const MOST_SEGMENTS = 50_000;
export const MOST_ROOMS = 5000;
export const MOST_DOORS = 5000;
export const MOST_PINS = 1000;
export const MOST_LAMPS = 2000;
export const MOST_STAMPS = 5000;
/** Round rooms, caves and pools, and the points of one outline. */
export const MOST_SHAPES = 300;
export const MOST_CORNERS = 100;

/** The side of the pieces that a picture is kept and sent in, in pixels. */
export const TILE = 512;

/** How many pixels far shrinking and lossy storage carry a colour. Such a picture is cleared that much past the fog. */
export const BLUR = 4;

/** A hair off the middle of a square, so that it is on one side or the other of any wall through the middle. */
export const eyeIn = ({ x, y }: Point): Point => ({ x: x + 0.5013, y: y + 0.5007 });

export const middleOf = ([x1, y1, x2, y2]: Segment): Point => ({ x: (x1 + x2) / 2, y: (y1 + y2) / 2 });

export const apart = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export const isWithin = ({ x, y, width, height }: Room, at: Point): boolean =>
  at.x >= x && at.y >= y && at.x < x + width && at.y < y + height;

export const rounded = (value: number): number => Math.round(value * 1000) / 1000 + 0;

/** The part of a segment that is within a map, if any. */
export function clipped([x1, y1, x2, y2]: Segment, { width, height }: Size): Segment | undefined {
  let [from, to] = [0, 1];
  for (const [start, length, most] of [
    [x1, x2 - x1, width],
    [y1, y2 - y1, height],
  ] as const) {
    if (length === 0 && (start < 0 || start > most)) return undefined;
    if (length === 0) continue;
    const [a, b] = [-start / length, (most - start) / length];
    [from, to] = [Math.max(from, Math.min(a, b)), Math.min(to, Math.max(a, b))];
  }
  const at = (share: number) => [rounded(x1 + share * (x2 - x1)), rounded(y1 + share * (y2 - y1))] as const;
  const [start, end] = [at(from), at(to)];
  return from < to && start.join() !== end.join() ? [...start, ...end] : undefined;
}
