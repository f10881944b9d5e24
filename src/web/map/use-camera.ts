import { type RefObject, useCallback, useLayoutEffect, useRef, useState } from "react";
import type { Point, Room, Size } from "../../kit/maps/plan.ts";
import { boundsOver, type Camera, fitted, holds, type Lens, shifted, shownBy } from "./camera.ts";
import { useSize } from "./use-size.ts";

/** Keeps `box` in the pane, around `focus`, until someone moves the map. */
export function useCamera(pane: RefObject<HTMLElement | null>, board: Size, box: Room, focus?: Point) {
  const size = useSize(pane);
  const [camera, setCamera] = useState<Camera>();
  // In pixels: how far the map has stepped to the left for the sheet.
  const [aside, setAside] = useState(0);

  const own: Lens = { ...(camera ?? fitted(size, box, focus)), ...size };
  const lens: Lens = { ...own, x: own.x + aside / own.zoom };
  const inOwn = ({ x, y }: Point) => ({ x: x + aside, y });
  const shift = (from: Point, to: Point, factor?: number) =>
    setCamera((old) => shifted({ ...own, ...old }, boundsOver(board), inOwn(from), inOwn(to), factor));
  // It stays the same function, so that panning draws nothing again.
  const latest = useRef(lens);
  useLayoutEffect(() => void (latest.current = lens));
  const show = useCallback((point: Point) => {
    if (!holds(shownBy(latest.current), point, -0.5)) setCamera({ x: point.x, y: point.y, zoom: latest.current.zoom });
  }, []);
  const middle = { x: size.width / 2, y: size.height / 2 };
  return {
    lens,
    shift,
    zoom: (factor: number) => shift(middle, middle, factor),
    fit: () => setCamera(undefined),
    show,
    setAside,
  };
}
