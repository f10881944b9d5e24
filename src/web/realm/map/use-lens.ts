import { type RefObject, useState } from "react";
import { clamp } from "../../../kit/arithmetic.ts";
import type { Point, Room, Size } from "../../../kit/maps/plan.ts";
import { type Camera, holds, type Lens, shifted, shownBy } from "../../map/camera.ts";
import { useSize } from "../../map/use-size.ts";
import { SIDE } from "./geometry.ts";

const [FARTHEST, NEAREST, NEAREST_FIT] = [0.2, 2.5, 1.25];

export function boxOf(points: readonly Point[], margin: number): Room {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

const framing = (pane: Size, { x, y, width, height }: Room, nearest = NEAREST_FIT): Camera => ({
  x: x + width / 2,
  y: y + height / 2,
  zoom: clamp(Math.min(pane.width / width, pane.height / height), FARTHEST, nearest),
});

/** Shows all of `box` until someone moves the map or, if that would be farther than `least`, the part round `focus`. */
export function useLens(pane: RefObject<HTMLElement | null>, box: Room, focus: Point, least: number) {
  const size = useSize(pane);
  const [camera, setCamera] = useState<Camera>();
  const whole = framing(size, box);
  const lens: Lens = { ...(camera ?? (whole.zoom < least ? { ...focus, zoom: least } : whole)), ...size };

  const bounds = { ...box, farthest: FARTHEST, nearest: NEAREST };
  const shift = (from: Point, to: Point, factor?: number) =>
    setCamera((old) => shifted({ ...lens, ...old }, bounds, from, to, factor));
  const middle = { x: size.width / 2, y: size.height / 2 };
  return {
    lens,
    shift,
    zoom: (factor: number) => shift(middle, middle, factor),
    fit: () => setCamera(whole),
    reset: () => setCamera(undefined),
    show: (points: readonly Point[]) => {
      if (size.width > 0 && !points.every((point) => holds(shownBy(lens), point, -SIDE / 2)))
        setCamera(framing(size, boxOf(points, 1.5 * SIDE), lens.zoom));
    },
  };
}
