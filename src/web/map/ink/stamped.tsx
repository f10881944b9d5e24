import type { Stamp } from "../../../kit/maps/stamps.ts";
import styles from "./ink.module.css";
import { symbols } from "./symbols.ts";

export function Stamped({ stamp: { kind, x, y, width, height, turn = 0 } }: { stamp: Stamp }) {
  const [w, h] = turn % 2 === 0 ? [40 * width, 40 * height] : [40 * height, 40 * width];
  const { fill, body, lines, dark } = symbols[kind]({ w, h, r: Math.min(w, h) / 2 }, 7 * x + 13 * y);
  return (
    <g
      className={styles.stamp}
      data-stamp={kind}
      transform={`translate(${x + width / 2} ${y + height / 2}) rotate(${90 * turn}) scale(0.025)`}
    >
      <path data-fill={fill} d={body} />
      {lines !== undefined && <path strokeWidth={0.8} d={lines} />}
      {dark !== undefined && <path data-fill="ink" d={dark} />}
    </g>
  );
}
