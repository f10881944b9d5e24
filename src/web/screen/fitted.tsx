import { type ReactNode, useLayoutEffect, useRef } from "react";
import { classes } from "../../kit/ui/classes.ts";
import styles from "./showing.module.css";

const [STEP, SMALLEST] = [0.92, 0.4];

/** Nobody can scroll a television, so what is too long for its box is made smaller. */
export function Fitted({ className, children }: { className?: string; children: ReactNode }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [outer, inner] = [box.current, box.current?.firstElementChild];
    if (!outer || !(inner instanceof HTMLElement)) return;
    const observer = new ResizeObserver(() => {
      for (let zoom = 1; zoom > SMALLEST; zoom *= STEP) {
        inner.style.zoom = String(zoom);
        if (outer.scrollHeight <= outer.clientHeight) break;
      }
    });
    observer.observe(outer);
    return () => observer.disconnect();
  }, [children]);
  return (
    <div ref={box} className={classes(styles.fitted, className)}>
      <div>{children}</div>
    </div>
  );
}
