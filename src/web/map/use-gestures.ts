import { type PointerEvent, type RefObject, useEffect, useEffectEvent, useRef } from "react";
import { clamp } from "../../kit/arithmetic.ts";
import { apart, type Point } from "../../kit/maps/plan.ts";

/** How many pixels a tap may wander. */
const SLOP = 6;

/** Every point is a pixel of the pane. */
interface Handlers {
  readonly shift: (from: Point, to: Point, factor?: number) => void;
  /** Whether a drag that starts here is a stroke. If not, it shifts the map. */
  readonly grabs: (token?: string) => boolean;
  readonly drag: (from: Point, to: Point, token?: string) => void;
  readonly drop: () => void;
  readonly cancel: () => void;
  readonly tap: (at: Point, token?: string) => void;
}

interface Press {
  readonly from: Point;
  readonly token?: string;
  readonly grabbed: boolean;
  moved: boolean;
}

const halfway = (a: Point, b: Point) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

function pixelOf(pane: Element, { clientX, clientY }: { clientX: number; clientY: number }): Point {
  const { left, top } = pane.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

/** Tells taps, drags, pinches and the wheel apart. Gives the pane's event handlers. */
export function useGestures(pane: RefObject<HTMLElement | null>, handlers: Handlers) {
  const pointers = useRef(new Map<number, Point>());
  const press = useRef<Press>(undefined);

  const onWheel = useEffectEvent((element: Element, event: WheelEvent) => {
    event.preventDefault();
    const at = pixelOf(element, event);
    // A trackpad's pinch comes as small turns with Ctrl held, and some wheels count in lines.
    const turn = event.deltaY * (event.deltaMode === 0 ? 1 : 30) * (event.ctrlKey ? 5 : 1);
    handlers.shift(at, at, Math.exp(-clamp(turn, -200, 200) / 500));
  });
  useEffect(() => {
    const element = pane.current;
    const listener = (event: WheelEvent) => element && onWheel(element, event);
    // React's own listener is passive, and could not stop the page from zooming too.
    element?.addEventListener("wheel", listener, { passive: false });
    return () => element?.removeEventListener("wheel", listener);
  }, [pane]);

  function abandon() {
    press.current = undefined;
    handlers.cancel();
  }

  return {
    onPointerDown(event: PointerEvent) {
      // Not the event's target: a phone moves a touch to the nearest button, as from a door to the token beside it.
      const target = document.elementFromPoint(event.clientX, event.clientY) ?? event.currentTarget;
      if (event.isPrimary) pointers.current.clear();
      abandon();
      if (event.button > 1 || target.closest("[data-own-tap]")) return;
      const from = pixelOf(event.currentTarget, event);
      event.currentTarget.setPointerCapture(event.pointerId);
      pointers.current.set(event.pointerId, from);
      const token = target.closest<HTMLElement>("[data-token]")?.dataset.token;
      if (pointers.current.size === 1 && event.button === 0)
        press.current = { from, token, grabbed: handlers.grabs(token), moved: false };
    },
    onPointerMove(event: PointerEvent) {
      const last = pointers.current.get(event.pointerId);
      const at = pixelOf(event.currentTarget, event);
      const held = press.current;
      if (!last || (held && !held.moved && apart(held.from, at) < SLOP)) return;
      pointers.current.set(event.pointerId, at);
      if (held) held.moved = true;
      const other = [...pointers.current].find(([id]) => id !== event.pointerId)?.[1];
      if (other) handlers.shift(halfway(last, other), halfway(at, other), apart(at, other) / (apart(last, other) || 1));
      else if (held?.grabbed) handlers.drag(held.from, at, held.token);
      else handlers.shift(last, at);
    },
    onPointerUp(event: PointerEvent) {
      pointers.current.delete(event.pointerId);
      if (!press.current?.moved) return;
      if (press.current.grabbed) handlers.drop();
      press.current = undefined;
    },
    onPointerCancel(event: PointerEvent) {
      pointers.current.delete(event.pointerId);
      abandon();
    },
    // A tap waits for its click, which would otherwise land on any dialog that the tap opened.
    onClick() {
      const held = press.current;
      press.current = undefined;
      if (held) handlers.tap(held.from, held.token);
    },
  };
}
