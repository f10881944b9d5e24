import { isOpen } from "../../kit/maps/ground.ts";
import { useState } from "react";
import { type Area, covers, mouthOf, originOf } from "../../kit/maps/areas.ts";
import { isWithin, type Point } from "../../kit/maps/plan.ts";
import { terrainOf } from "../../kit/maps/terrain.ts";
import type { MapView } from "../../kit/maps/view.ts";
import { type Aiming, useTable } from "../../kit/ui/table/context.ts";
import type { CharacterView } from "../../kit/view.ts";
import { centreOf } from "./camera.ts";
import { knownBoard } from "./known.ts";
import { boxOf } from "./shapes.ts";
import styles from "./trace.module.css";

/** The squares that an area would fill, as far as the viewer knows the walls. */
function squaresIn(map: MapView, area: Area): Point[] {
  const [terrain, origin] = [terrainOf(knownBoard(map)), originOf(area)];
  const squares: Point[] = [];
  const reach = Math.ceil(area.length);
  for (let y = Math.max(0, origin.y - reach); y <= Math.min(terrain.height - 1, origin.y + reach); y++)
    for (let x = Math.max(0, origin.x - reach); x <= Math.min(terrain.width - 1, origin.x + reach); x++)
      if (covers(area, { x, y }) && isOpen(terrain.line(terrain.squareAt(origin), terrain.squareAt({ x, y }))))
        squares.push({ x, y });
  return squares;
}

export interface Aim {
  readonly aiming: Aiming;
  readonly area?: Area;
  readonly squares: readonly Point[];
  /** As they stand. */
  readonly caught: readonly CharacterView[];
  readonly point: (at: Point) => void;
}

/** Where an area is being aimed, while one is. */
export function useAim(): Aim | undefined {
  const { aiming, view, characters } = useTable();
  const [pointed, setPointed] = useState<{ aiming: Aiming; at: Point }>();
  const { tokens = {}, sizes = {}, board } = view.map;
  const from = tokens[aiming?.from ?? ""];
  if (!aiming || !from) return undefined;
  const at = pointed?.aiming === aiming ? pointed.at : undefined;
  const area = at && {
    shape: aiming.shape,
    length: aiming.length / (board?.scale ?? 1),
    from: mouthOf(from, sizes[aiming.from] ?? 1, at),
    at,
  };
  const squares = area ? squaresIn(view.map, area) : [];
  const caught = characters.filter(({ id, dead }) => {
    const [corner, size = 1] = [tokens[id], sizes[id]];
    const spared = dead || (id === aiming.from && aiming.shape !== "circle");
    return corner && !spared && squares.some((square) => isWithin({ ...corner, width: size, height: size }, square));
  });
  return { aiming, area, squares, caught, point: (to) => setPointed({ aiming, at: to }) };
}

export function AimedArea({ aim: { area, squares } }: { aim: Aim }) {
  if (!area) return null;
  const [from, at] = [centreOf(area.from), centreOf(area.at)];
  return (
    <g className={styles.mapAim}>
      <path
        className={styles.mapArea}
        stroke="none"
        d={squares.map((square) => boxOf({ ...square, width: 1, height: 1 })).join("")}
      />
      <line x1={from.x} y1={from.y} x2={at.x} y2={at.y} />
      <circle cx={at.x} cy={at.y} r={area.shape === "circle" ? area.length + 0.5 : 0.15} />
    </g>
  );
}
