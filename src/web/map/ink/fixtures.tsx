import type { Lamp } from "../../../kit/maps/plan.ts";
import { middleOf, type Screen, screenKinds } from "../../../kit/maps/plan.ts";
import type { DoorView } from "../parts.ts";
import { linesOf } from "../shapes.ts";
import styles from "./ink.module.css";

export interface Fixed {
  readonly doors: readonly DoorView[];
  readonly screens: readonly Screen[];
  readonly lamps: readonly Lamp[];
}

function Door({ door: { at, open, secret, locked } }: { door: DoorView }) {
  const [[x1, y1, x2, y2], { x, y }] = [at, middleOf(at)];
  const half = Math.hypot(x2 - x1, y2 - y1) / 2;
  const leaf = half - 0.16;
  if (secret) {
    return (
      <g className={styles.secretDoor} transform={`translate(${x} ${y})`}>
        <path d={linesOf([[x1 - x, y1 - y, x2 - x, y2 - y]])} />
        <circle r={0.24} />
        <text y={4.6} transform="scale(0.025)">
          S
        </text>
      </g>
    );
  }
  return (
    <g
      className={styles.door}
      data-open={open}
      transform={`translate(${x} ${y}) rotate(${(180 * Math.atan2(y2 - y1, x2 - x1)) / Math.PI})`}
    >
      <path d={`M${-half} 0H${-leaf}M${half} 0H${leaf}`} />
      <rect
        x={-leaf}
        y={open ? -0.06 : -0.12}
        width={Math.max(0.1, 2 * leaf)}
        height={open ? 0.12 : 0.24}
        transform={open ? `rotate(-75 ${-leaf} 0)` : undefined}
      />
      {locked && <circle r={0.07} />}
    </g>
  );
}

/** Doors, windows, bars and lamps. */
export const Fixtures = ({ doors, screens, lamps }: Fixed) => (
  <>
    {screenKinds.map((kind) => (
      <path
        key={kind}
        className={styles.screen}
        data-kind={kind}
        d={linesOf(screens.flatMap((each) => (each.kind === kind ? [each.at] : [])))}
      />
    ))}
    {lamps.map(({ at: { x, y } }, index) => (
      <circle key={index} className={styles.lamp} cx={x + 0.5} cy={y + 0.5} r={0.11} />
    ))}
    {doors.map((door) => (
      <Door key={door.id} door={door} />
    ))}
  </>
);
