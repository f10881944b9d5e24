import { memo, useId } from "react";
import simplify from "simplify-js";
import { barriersOf } from "../../../kit/maps/board.ts";
import { eyeIn, type Point, type Segment } from "../../../kit/maps/plan.ts";
import { outlineSeen } from "../../../kit/maps/sight.ts";
import type { MapView } from "../../../kit/maps/view.ts";
import { knownBoard } from "../known.ts";
import { ringOf } from "../shapes.ts";
import styles from "./ink.module.css";

const Pool = memo(function Pool({ x, y, radius, blockers }: Point & { radius: number; blockers: readonly Segment[] }) {
  const [id, eye, range] = [useId(), eyeIn({ x, y }), 2 * radius + 0.5];
  return (
    <>
      <radialGradient id={id} className={styles.glow} gradientUnits="userSpaceOnUse" cx={eye.x} cy={eye.y} r={range}>
        <stop offset={0.04} />
        <stop offset={0.45} />
        <stop offset={1} />
      </radialGradient>
      <path data-pool fill={`url(#${id})`} d={ringOf(simplify(outlineSeen(eye, blockers, range), 0.02))} />
    </>
  );
});

/** The light of lamps and torches, with the shadows that walls and pillars throw. */
export function Pools({ map }: { map: MapView }) {
  const { layout, glows = {}, tokens = {} } = map;
  const carried = Object.entries(glows).flatMap(([id, radius]) => (tokens[id] ? [{ at: tokens[id], radius }] : []));
  return [...(layout?.lamps ?? []), ...carried].map(({ at, radius }, index) => (
    <Pool key={index} {...at} radius={radius} blockers={barriersOf(knownBoard(map)).blockers} />
  ));
}
