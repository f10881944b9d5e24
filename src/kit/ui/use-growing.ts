import { type RefObject, useLayoutEffect, useRef } from "react";

function fit(area: HTMLTextAreaElement): void {
  area.style.height = "auto";
  const borders = area.offsetHeight - area.clientHeight;
  if (area.scrollHeight > 0) area.style.height = `${area.scrollHeight + borders}px`;
}

/** Keeps a text area as high as its text, in browsers that have no `field-sizing` to do it. */
export function useGrowing(text: string, wanted = true): RefObject<HTMLTextAreaElement | null> {
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    const area = field.current;
    if (!area || !wanted || CSS.supports("field-sizing", "content")) return;
    fit(area);
    // Another width wraps the text anew. An observer must not resize what it observes within the same frame.
    const observer = new ResizeObserver(() => requestAnimationFrame(() => fit(area)));
    observer.observe(area);
    return () => observer.disconnect();
  }, [text, wanted]);
  return field;
}
