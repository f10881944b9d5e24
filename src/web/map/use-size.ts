import { type RefObject, useLayoutEffect, useState } from "react";
import type { Size } from "../../kit/maps/plan.ts";

/** In pixels. A pane on another tab has no size, so it keeps its last one and comes back as it was. */
export function useSize(pane: RefObject<HTMLElement | null>): Size {
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry?.contentRect.width) setSize({ width: entry.contentRect.width, height: entry.contentRect.height });
    });
    if (pane.current) observer.observe(pane.current);
    return () => observer.disconnect();
  }, [pane]);
  return size;
}
