import { cornersOf } from "../../kit/maps/patches.ts";
import { centreOf, squareOf } from "./camera.ts";
import { boxOf, linesOf, ringOf } from "./shapes.ts";
import { type Kit, roomOf, segmentOf, type Stroke } from "./tools.ts";
import styles from "./trace.module.css";

/** What the stroke under way will do. */
export function Trace({ kit, stroke }: { kit: Kit; stroke: Stroke }) {
  const { tool, radius } = kit;
  if (tool === "fog") {
    const points = stroke.points.map(({ x, y }) => `${x},${y}`).join(" ");
    return <polyline className={styles.mapBrush} points={points} strokeWidth={2 * radius} />;
  }
  const shape = tool === "room" || tool === "water" ? kit.shape : undefined;
  if (shape === "rough") return <path className={styles.mapTrace} d={ringOf(stroke.points)} />;
  if (shape === "round")
    return <path className={styles.mapTrace} d={ringOf(cornersOf({ ...roomOf(stroke), round: true }))} />;
  if (shape !== undefined || tool === "select" || tool === "stamp")
    return <path className={styles.mapTrace} d={boxOf(roomOf(stroke))} />;
  if (tool === "wall" || tool === "door" || tool === "screen")
    return <path className={styles.mapTrace} d={linesOf([segmentOf(stroke)])} />;
  const [from, to] = [centreOf(squareOf(stroke.from)), centreOf(squareOf(stroke.to))];
  const end = boxOf({ ...squareOf(stroke.to), width: 1, height: 1 });
  return <path className={styles.mapTrace} d={linesOf([[from.x, from.y, to.x, to.y]]) + end} />;
}
