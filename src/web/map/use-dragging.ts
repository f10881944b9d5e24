import { type PointerEvent, useRef, useState } from "react";
import type { Point } from "../../kit/maps/plan.ts";

/** How many pixels a tap may wander. */
const SLOP = 10;

/** Lets a button be dragged. `by` is how far it has come, in pixels. */
export function useDragging(onDragged?: (by: Point) => void) {
  const start = useRef<Point>(undefined);
  const dragged = useRef(false);
  const [by, setBy] = useState<Point>();
  const offset = ({ clientX, clientY }: PointerEvent) =>
    start.current && { x: clientX - start.current.x, y: clientY - start.current.y };
  function letGo() {
    start.current = undefined;
    setBy(undefined);
  }
  const handlers = onDragged && {
    onPointerDown(event: PointerEvent) {
      dragged.current = false;
      if (event.button !== 0) return;
      start.current = { x: event.clientX, y: event.clientY };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent) {
      const now = offset(event);
      dragged.current ||= now !== undefined && Math.hypot(now.x, now.y) > SLOP;
      if (dragged.current) setBy(now);
    },
    onPointerUp(event: PointerEvent) {
      const now = offset(event);
      if (now && dragged.current) onDragged(now);
      letGo();
    },
    onPointerCancel: letGo,
  };
  /** A drag ends in a click, which is no tap. */
  function wasDragged() {
    const was = dragged.current;
    dragged.current = false;
    return was;
  }
  return { by, handlers, wasDragged };
}
