import { useState } from "react";
import { type Area, covers, mouthOf, originOf } from "../../kit/maps/areas.ts";
import { barrierOf } from "../../kit/maps/crossing.ts";
import { eyeIn, isWithin, type Point } from "../../kit/maps/plan.ts";
import type { MapView } from "../../kit/maps/view.ts";
import { joined } from "../../kit/maps/walls.ts";
import { listed } from "../../kit/phrase.ts";
import { type Aiming, useTable, useTap } from "../../kit/ui/table/context.ts";
import { boxOf } from "./shapes.ts";
import styles from "./trace.module.css";

/** The squares that an area would fill, as far as the viewer knows the walls. */
function squaresIn({ board, layout, doors = [] }: MapView, area: Area): Point[] {
  const windows = layout?.screens?.filter(({ kind }) => kind === "window") ?? [];
  const shut = [...doors.filter(({ open }) => !open), ...windows].map(({ at }) => at);
  const walls = joined(
    layout?.walls ?? [],
    doors.map(({ at }) => at),
  );
  const [blocked, origin] = [barrierOf([...walls, ...shut]), originOf(area)];
  const squares: Point[] = [];
  const reach = Math.ceil(area.length);
  for (let y = Math.max(0, origin.y - reach); y <= Math.min((board?.height ?? 0) - 1, origin.y + reach); y++)
    for (let x = Math.max(0, origin.x - reach); x <= Math.min((board?.width ?? 0) - 1, origin.x + reach); x++)
      if (covers(area, { x, y }) && !blocked(eyeIn(origin), eyeIn({ x, y }))) squares.push({ x, y });
  return squares;
}

export interface Aim {
  readonly aiming: Aiming;
  readonly at?: Point;
  readonly squares: readonly Point[];
  readonly point: (at: Point) => void;
}

/** Where an area is being aimed, while one is. */
export function useAim(): Aim | undefined {
  const { aiming, view } = useTable();
  const [pointed, setPointed] = useState<{ aiming: Aiming; at: Point }>();
  const from = view.map.tokens?.[aiming?.from ?? ""];
  if (!aiming || !from) return undefined;
  const at = pointed?.aiming === aiming ? pointed.at : undefined;
  const area = at && {
    shape: aiming.shape,
    length: aiming.length / (view.map.board?.scale ?? 1),
    from: mouthOf(from, view.map.sizes?.[aiming.from] ?? 1, at),
    at,
  };
  return { aiming, at, squares: area ? squaresIn(view.map, area) : [], point: (to) => setPointed({ aiming, at: to }) };
}

export const AimedArea = ({ aim }: { aim: Aim }) => (
  <path
    className={styles.mapArea}
    d={aim.squares.map((square) => boxOf({ ...square, width: 1, height: 1 })).join("")}
  />
);

/** Says who would be caught. Only its button commits. */
export function AimingBar({ aim: { aiming, at, squares } }: { aim: Aim }) {
  const { view, characters, aim, showStory } = useTable();
  const tap = useTap();
  const { tokens = {}, sizes = {} } = view.map;
  const caught = characters.filter(({ id, dead }) => {
    const [corner, size = 1] = [tokens[id], sizes[id]];
    const spared = dead || (id === aiming.from && aiming.shape !== "circle");
    return corner && !spared && squares.some((square) => isWithin({ ...corner, width: size, height: size }, square));
  });
  function done() {
    aim();
    showStory();
  }
  return (
    <>
      <small role="status">
        {at
          ? `As they stand, it catches ${listed(caught.map(({ name }) => name)) || "nobody"}.`
          : "Tap where to aim it."}
      </small>
      <button className="chip" onClick={done}>
        Cancel
      </button>
      <button className="chip primary" disabled={!at} onClick={() => at && tap(aiming.command(at), done)}>
        {aiming.submit}
      </button>
    </>
  );
}
