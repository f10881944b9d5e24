import type { Board } from "../../kit/maps/board.ts";
import { Fog } from "../../kit/maps/fog.ts";
import { pathOf } from "../../kit/maps/path.ts";
import { eyeIn, type Point } from "../../kit/maps/plan.ts";
import { type Square, terrainOf } from "../../kit/maps/terrain.ts";
import type { MapView } from "../../kit/maps/view.ts";

let last: { readonly map: MapView; readonly board: Pick<Board, "plan" | "doors"> } | undefined;

/** The walls and doors that a seat has been sent, in the form that the rules of the ground take. */
export function knownBoard(map: MapView): Pick<Board, "plan" | "doors"> {
  const { board, layout, doors = [] } = map;
  if (last && last.map.board === board && last.map.layout === layout && last.map.doors === map.doors) return last.board;
  const { walls = [], screens, stamps } = layout ?? {};
  const plan = { width: board?.width ?? 1, height: board?.height ?? 1, rooms: [], walls, screens, stamps };
  const byId = Object.fromEntries(doors.map((door) => [door.id, { secret: false, locked: false, ...door }]));
  last = { map, board: { plan, doors: byId } };
  return last.board;
}

/** A way over known ground, on dry land if there is one. Where the seat knows of none, it is a straight line. */
export function knownPath(map: MapView, from: Point, to: Point, allSeeing: boolean): Point[] {
  const known = knownBoard(map);
  const terrain = terrainOf(known);
  const [fog, water] = [new Fog(known.plan, map.fog?.known ?? ""), new Fog(known.plan, map.layout?.water ?? "")];
  const isKnown = (square: Square) => allSeeing || fog.knows(eyeIn(terrain.pointOf(square)));
  const isDry = (square: Square) => isKnown(square) && !water.knows(eyeIn(terrain.pointOf(square)));
  return pathOf(terrain, from, to, isDry) ?? pathOf(terrain, from, to, isKnown) ?? [from, to];
}
