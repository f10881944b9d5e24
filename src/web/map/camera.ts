import { clamp } from "../../kit/arithmetic.ts";
import type { Point, Room, Size } from "../../kit/maps/plan.ts";

/** The point in the middle of the pane, and the pixels to a square. */
export interface Camera extends Point {
  readonly zoom: number;
}

/** A camera and the pane that it fills, in pixels. */
export interface Lens extends Camera, Size {}

const [FARTHEST, NEAREST] = [0.5, 240];
const NEAREST_FIT = 56;
/** At this zoom a finger can still pick out a square. */
const PLAYABLE = 36;

export const onScreen = (lens: Lens, { x, y }: Point): Point => ({
  x: (x - lens.x) * lens.zoom + lens.width / 2,
  y: (y - lens.y) * lens.zoom + lens.height / 2,
});

export const onMap = (lens: Lens, { x, y }: Point): Point => ({
  x: (x - lens.width / 2) / lens.zoom + lens.x,
  y: (y - lens.height / 2) / lens.zoom + lens.y,
});

/** The style of the layer that moves with the map. */
export function layerUnder(lens: Lens) {
  const { x, y } = onScreen(lens, { x: 0, y: 0 });
  return { transform: `translate(${Math.round(x)}px, ${Math.round(y)}px)`, "--square": `${lens.zoom}px` };
}

export const shownBy = (lens: Lens): Room => ({
  ...onMap(lens, { x: 0, y: 0 }),
  width: lens.width / lens.zoom,
  height: lens.height / lens.zoom,
});

export const holds = (box: Room, { x, y }: Point, margin = 0): boolean =>
  x >= box.x - margin && y >= box.y - margin && x < box.x + box.width + margin && y < box.y + box.height + margin;

export const squareOf = ({ x, y }: Point): Point => ({ x: Math.floor(x), y: Math.floor(y) });

export const centreOf = ({ x, y }: Point): Point => ({ x: x + 0.5, y: y + 0.5 });

/** Shows all of a box or, if that would be too small to play on, the part of it around `focus`. */
export function fitted(pane: Size, box: Room, focus?: Point): Camera {
  const whole = Math.min(pane.width / (box.width + 1), pane.height / (box.height + 1));
  const zoom = clamp(whole, focus ? PLAYABLE : FARTHEST, NEAREST_FIT);
  // Where it cannot all be shown anyway, the party is kept clear of the tools at the pane's edges.
  const margins = whole < zoom ? 5 : 1;
  const along = (start: number, length: number, pixels: number, wanted = 0) => {
    const middle = start + length / 2;
    const slack = focus ? Math.max(0, length + margins - pixels / zoom) / 2 : 0;
    return clamp(wanted, middle - slack, middle + slack);
  };
  return { x: along(box.x, box.width, pane.width, focus?.x), y: along(box.y, box.height, pane.height, focus?.y), zoom };
}

/** In squares. A phone shows ten across, so the one in hand stays well inside. */
const LEAN = 3;

/** A point between someone and their nearest enemy, so that a small screen shows both if it can. */
export function facing(from: Point, enemies: readonly Point[]): Point {
  const away = ({ x, y }: Point) => Math.hypot(x - from.x, y - from.y);
  const [nearest = from] = enemies.toSorted((a, b) => away(a) - away(b));
  const lean = (start: number, end: number) => start + clamp((end - start) / 2, -LEAN, LEAN);
  return { x: lean(from.x, nearest.x), y: lean(from.y, nearest.y) };
}

/** Where a camera may go. */
interface Bounds extends Room {
  readonly farthest: number;
  readonly nearest: number;
}

export const boundsOver = ({ width, height }: Size): Bounds => ({
  x: 0,
  y: 0,
  width,
  height,
  farthest: FARTHEST,
  nearest: NEAREST,
});

/** Zooms by a factor, and brings what was at one pixel to another. The map never leaves the pane. */
export function shifted(lens: Lens, bounds: Bounds, from: Point, to: Point, factor = 1): Camera {
  const zoom = clamp(lens.zoom * factor, bounds.farthest, bounds.nearest);
  const [held, now] = [onMap(lens, from), onMap({ ...lens, zoom }, to)];
  return {
    x: clamp(lens.x + held.x - now.x, bounds.x, bounds.x + bounds.width),
    y: clamp(lens.y + held.y - now.y, bounds.y, bounds.y + bounds.height),
    zoom,
  };
}

export const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
export const ZOOM_STEP = 1.4;
