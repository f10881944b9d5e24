import styles from "./columns.module.css";

/** In pixels. */
const [NARROWEST, WIDEST, A_STEP] = [200, 640, 24];

interface Props {
  readonly label: string;
  /** The side on which its column lies. */
  readonly side: "left" | "right";
  readonly width: number;
  /** With nothing, the column goes back to its usual width. */
  readonly onChange: (width?: number) => void;
}

/** The edge of a side column, which drags, takes the arrow keys, and goes back on a double click. */
export function Divider({ label, side, width, onChange }: Props) {
  const set = (wanted: number) => onChange(Math.round(Math.max(NARROWEST, Math.min(WIDEST, 0.4 * innerWidth, wanted))));
  const outwards = side === "left" ? "ArrowRight" : "ArrowLeft";
  return (
    <div
      className={styles.divider}
      role="separator"
      tabIndex={0}
      aria-label={label}
      aria-orientation="vertical"
      aria-valuemin={NARROWEST}
      aria-valuemax={WIDEST}
      aria-valuenow={width}
      data-side={side}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={({ currentTarget, pointerId, clientX }) => {
        if (currentTarget.hasPointerCapture(pointerId)) set(side === "left" ? clientX : innerWidth - clientX);
      }}
      onKeyDown={({ key }) => {
        if (key === "ArrowLeft" || key === "ArrowRight") set(width + (key === outwards ? A_STEP : -A_STEP));
      }}
      onDoubleClick={() => onChange()}
    />
  );
}
