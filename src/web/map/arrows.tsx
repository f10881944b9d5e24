import { apart, type Point } from "../../kit/maps/plan.ts";
import type { MapView } from "../../kit/maps/view.ts";
import type { Intent } from "../../kit/ui/screens.ts";
import { colourOf } from "../../kit/ui/table/colours.ts";
import { useTable } from "../../kit/ui/table/context.ts";
import { centreOf } from "./camera.ts";
import { linesOf } from "./shapes.ts";
import styles from "./trace.module.css";

const along = (from: Point, to: Point, distance: number): Point => {
  const share = distance / (apart(from, to) || 1);
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
};

/** The middle of a token, and how far its rim is from that. */
export function discOf({ tokens = {}, sizes = {} }: MapView, id = "") {
  const [at, size = 1] = [tokens[id], sizes[id]];
  return at && { x: at.x + size / 2, y: at.y + size / 2, radius: size / 2 };
}

function Arrow({ from, to, kind, colour }: { from: Point; to: Point; kind: Intent["kind"]; colour: string }) {
  const angle = (180 * Math.atan2(to.y - from.y, to.x - from.x)) / Math.PI;
  const line = linesOf([[from.x, from.y, to.x, to.y]]);
  return (
    <g className={styles.arrow} data-arrow={kind} style={{ color: colour }}>
      <path d={line} />
      <path d={line} />
      <path d="M.05 0L-.22 -.13L-.17 0L-.22 .13z" transform={`translate(${to.x} ${to.y}) rotate(${angle})`} />
    </g>
  );
}

/** Who is going for whom, and who has been ordered where. */
export function Arrows({ map }: { map: MapView }) {
  const table = useTable();
  return table.screens.intents?.(table).map(({ by, at, to, kind }) => {
    const from = discOf(map, by);
    const goal = to ? { ...centreOf(to), radius: 0.1 } : discOf(map, at);
    if (!from || !goal || apart(from, goal) === 0) return null;
    // Between neighbours there is only room for its head.
    const end = along(goal, from, goal.radius - 0.06);
    const start = along(end, from, Math.max(0.2, apart(end, from) - from.radius));
    return <Arrow key={`${by}/${kind}`} from={start} to={end} kind={kind} colour={colourOf(table.view, by)} />;
  });
}

/** A way that is only proposed: its squares, and a ring where it ends. */
export function Path({ by, path, size = 1 }: { by: string; path: readonly Point[]; size?: number }) {
  const { view } = useTable();
  const middles = path.map(({ x, y }) => ({ x: x + size / 2, y: y + size / 2 }));
  const end = middles.at(-1);
  if (!end || path.length < 2) return null;
  return (
    <g className={styles.path} data-path style={{ color: colourOf(view, by) }}>
      {path.slice(1).map(({ x, y }) => (
        <rect key={`${x}/${y}`} x={x + 0.08} y={y + 0.08} width={0.84} height={0.84} rx={0.1} />
      ))}
      <polyline points={middles.map(({ x, y }) => `${x},${y}`).join(" ")} />
      <circle cx={end.x} cy={end.y} r={size / 2 - 0.07} />
    </g>
  );
}
