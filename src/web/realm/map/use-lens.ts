import { type RefObject, useLayoutEffect, useState } from "react";
import type { Point, Room, Size } from "../../../kit/maps/plan.ts";
import { type Camera, holds, type Lens, onMap, shownBy } from "../../map/camera.ts";
import { SIDE } from "./geometry.ts";

const [FARTHEST, NEAREST, NEAREST_FIT] = [0.2, 2.5, 1.25];

const between = (least: number, value: number, most: number) => Math.max(least, Math.min(most, value));

export function boxOf(points: readonly Point[], margin: number): Room {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

const framing = (pane: Size, { x, y, width, height }: Room, nearest = NEAREST_FIT): Camera => ({
  x: x + width / 2,
  y: y + height / 2,
  zoom: between(FARTHEST, Math.min(pane.width / width, pane.height / height), nearest),
});

/** Shows all of `box` until someone moves the map or, if that would be farther than `least`, the part round `focus`. */
export function useLens(pane: RefObject<HTMLElement | null>, box: Room, focus: Point, least: number) {
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  const [camera, setCamera] = useState<Camera>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry?.contentRect.width) setSize({ width: entry.contentRect.width, height: entry.contentRect.height });
    });
    if (pane.current) observer.observe(pane.current);
    return () => observer.disconnect();
  }, [pane]);
  const whole = framing(size, box);
  const lens: Lens = { ...(camera ?? (whole.zoom < least ? { ...focus, zoom: least } : whole)), ...size };

  /** Zooms by a factor, and brings what was at one pixel to another. The county never leaves the pane. */
  const shift = (from: Point, to: Point, factor = 1) =>
    setCamera((old) => {
      const now = { ...lens, ...old };
      const zoom = between(FARTHEST, now.zoom * factor, NEAREST);
      const [held, under] = [onMap(now, from), onMap({ ...now, zoom }, to)];
      return {
        x: between(box.x, now.x + held.x - under.x, box.x + box.width),
        y: between(box.y, now.y + held.y - under.y, box.y + box.height),
        zoom,
      };
    });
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
