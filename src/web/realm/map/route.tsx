import type { Hex } from "../../../kit/realm/hexes.ts";
import { middleOf, smoothed, traced } from "./geometry.ts";
import styles from "./route.module.css";

/** A way across the map, with its nights. Each night is a share of the way. */
export function Route({ hexes, nights }: { hexes: readonly Hex[]; nights: readonly number[] }) {
  const course = smoothed(hexes.map(middleOf));
  // It stops short of the places at its ends.
  const d = traced(course.length > 16 ? course.slice(5, -5) : course);
  return (
    <g className={styles.route}>
      <path d={d} />
      <path d={d} />
      {nights.map((share, at) => {
        const { x = 0, y = 0 } = course[Math.round(share * (course.length - 1))] ?? {};
        return (
          <g key={at} transform={`translate(${x} ${y})`}>
            <circle r={10.5} />
            <text y={4.4}>{at + 1}</text>
          </g>
        );
      })}
    </g>
  );
}
