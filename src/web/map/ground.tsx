import { memo, useMemo } from "react";
import { Fog } from "../../kit/maps/fog.ts";
import { screenKinds, type Segment } from "../../kit/maps/plan.ts";
import type { MapView } from "../../kit/maps/view.ts";
import styles from "./ground.module.css";
import type { BoardView, DoorView } from "./parts.ts";
import { areaOf, boxOf, linesOf } from "./shapes.ts";

interface Props extends Pick<MapView, "layout" | "fog" | "doors"> {
  readonly board: BoardView;
}

function useArea({ width, height }: BoardView, fog = ""): string {
  return useMemo(() => areaOf(new Fog({ width, height }, fog)), [width, height, fog]);
}

const Doors = ({ doors = [] }: { doors?: readonly DoorView[] }) =>
  doors.map(({ id, at, open, secret, locked }) => (
    <g key={id} className={styles.mapDoor} data-open={open} data-secret-door={secret} data-locked={locked}>
      <path d={linesOf([at])} />
      <path d={linesOf([at])} />
    </g>
  ));

/** What lies still, in squares. It is not drawn again when only the camera moves. */
export const Ground = memo(function Ground({ board, layout, fog, doors }: Props) {
  const { width, height, picture } = board;
  const whole = boxOf({ x: 0, y: 0, width, height });
  const floor = useArea(board, layout?.floor);
  const water = useArea(board, layout?.water);
  const known = useArea(board, fog?.known);
  const inSight = useArea(board, fog?.inSight);
  const walls = useMemo(() => linesOf(layout?.walls ?? []), [layout]);
  const grid = linesOf([
    ...Array.from({ length: width + 1 }, (_, x): Segment => [x, 0, x, height]),
    ...Array.from({ length: height + 1 }, (_, y): Segment => [0, y, width, y]),
  ]);
  return (
    <>
      {/* A sheet without rooms is floor all over. */}
      {!picture && <path className={styles.mapFloor} d={layout?.rooms?.length === 0 ? whole : floor} />}
      <path className={styles.mapWater} d={water} />
      <path className={styles.mapGrid} d={grid} />
      {fog && <path className={styles.mapUnseen} d={whole + inSight} />}
      {fog && (
        <path className={styles.mapUnknown} d={boxOf({ x: -1, y: -1, width: width + 2, height: height + 2 }) + known} />
      )}
      <path className={styles.mapWalls} data-traced={picture !== undefined} d={walls} />
      {screenKinds.map((kind) => (
        <path
          key={kind}
          className={styles.mapScreen}
          data-kind={kind}
          d={linesOf(layout?.screens?.flatMap((each) => (each.kind === kind ? [each.at] : [])) ?? [])}
        />
      ))}
      {layout?.lamps?.map(({ at: { x, y } }, index) => (
        <circle key={index} className={styles.mapLamp} cx={x + 0.5} cy={y + 0.5} r={0.18} />
      ))}
      <Doors doors={doors} />
    </>
  );
});
