import { MILES } from "../../../kit/realm/hexes.ts";
import { type Lens, onScreen } from "../../map/camera.ts";
import styles from "./furniture.module.css";
import { HEX_HEIGHT, shapeOf, SIDE } from "./geometry.ts";

/** The bare hexes, which run on beyond what is known. */
export function Paper({ lens }: { lens: Lens }) {
  const { x, y } = onScreen(lens, { x: 0, y: 0 });
  return (
    <svg className={styles.paper} aria-hidden>
      <pattern
        id="realm-paper"
        width={3 * SIDE}
        height={HEX_HEIGHT}
        patternUnits="userSpaceOnUse"
        patternTransform={`translate(${x} ${y}) scale(${lens.zoom})`}
      >
        <path d={shapeOf(["1,0", "1,-1"]) + `M0 ${HEX_HEIGHT / 2}h${SIDE / 2}m${2 * SIDE} 0h${SIDE / 2}`} />
      </pattern>
      <rect width="100%" height="100%" fill="url(#realm-paper)" />
    </svg>
  );
}

/** In pixels. */
const LONGEST_SCALE = 150;

export function Cartouche({ name, zoom }: { name: string; zoom: number }) {
  const hexes = Math.max(0.5, Math.floor(LONGEST_SCALE / (HEX_HEIGHT * zoom)));
  return (
    <div className={styles.cartouche} aria-hidden>
      <i>The County of</i>
      <b>{name}</b>
      <i className={styles.scale}>
        <span style={{ width: hexes * HEX_HEIGHT * zoom }} /> {hexes * MILES} miles
      </i>
    </div>
  );
}

export const Compass = () => (
  <svg className={styles.compass} viewBox="-50 -70 100 120" aria-hidden>
    <circle r={33} />
    <circle r={29} strokeDasharray="1 3.55" strokeWidth={3} />
    {[45, 135, 225, 315, 90, 180, 270, 0].map((degrees) => (
      <g key={degrees} transform={`rotate(${degrees})`}>
        <path d={`M0 0L-6-7L0 ${degrees % 90 ? -27 : -48}Z`} fill="var(--map-paper)" />
        <path d={`M0 0L6-7L0 ${degrees % 90 ? -27 : -48}Z`} fill={degrees ? "currentColor" : "var(--accent)"} />
      </g>
    ))}
    <text y={-55}>N</text>
  </svg>
);
