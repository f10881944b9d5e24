import { Fog } from "../../../kit/maps/fog.ts";
import { smoothed } from "../../../kit/maps/patches.ts";
import { apart, eyeIn, middleOf, type Point, type Segment } from "../../../kit/maps/plan.ts";
import type { Stamp } from "../../../kit/maps/stamps.ts";
import type { MapView } from "../../../kit/maps/view.ts";
import { knownPieces } from "../../../kit/maps/walls.ts";
import type { BoardView, DoorView } from "../parts.ts";
import { areaOf, FINE_ENOUGH, linesOf, ringOf, ringsOf } from "../shapes.ts";
import type { Fixed } from "./fixtures.tsx";
import { hatchingOf } from "./hatching.ts";

/** One pass of the pen over a map. Its areas are SVG paths. */
export interface Sheet extends Fixed {
  readonly hatching: ReadonlyMap<number, string>;
  readonly floor: string;
  readonly water: string;
  readonly shallows: string;
  readonly walls: string;
  readonly stamps: readonly Stamp[];
}

/** Water keeps to the floor, and its shore is rounded. */
const shoreOf = (water: Fog) =>
  ringsOf(water)
    .map((ring) =>
      ringOf(water.fine < FINE_ENOUGH ? ring : smoothed(ring.flatMap((at, index) => eased(at, ring[index + 1] ?? at)))),
    )
    .join("");

/** A side with a point near each end, so that rounding takes only its corners. */
function eased(from: Point, to: Point): Point[] {
  const share = 0.3 / apart(from, to);
  const along = (by: number) => ({ x: from.x + by * (to.x - from.x), y: from.y + by * (to.y - from.y) });
  return share < 0.4 ? [from, along(share), along(1 - share)] : [from];
}

/** What the players know, and for the Storyteller also the rest. */
export function sheetsOf(board: BoardView, layout: MapView["layout"], doors: readonly DoorView[], known?: string) {
  const { walls = [], screens = [], lamps = [], stamps = [] } = layout ?? {};
  const fog = known === undefined || board.picture ? undefined : new Fog(board, known);
  const floor = new Fog(board, layout?.floor ?? "");
  // A sheet without rooms is floor all over, and so is a picture.
  if (layout?.rooms?.length === 0 || board.picture) floor.cells.fill(1);
  const taken = new Set<number>();

  function sheet(within: Fog | undefined, drawnWalls: readonly Segment[], wanted: boolean): Sheet {
    const cut = (area: Fog) => (within ? area.keep(within) : area);
    const pool = (text = "") => shoreOf(cut(new Fog(board, text).keep(floor)));
    const has = ({ x, y }: Point) => (fog?.touches(x, y) ?? true) === wanted;
    const ground = new Fog(board);
    ground.cells.set(floor.cells);
    return {
      hatching: hatchingOf(board.picture ? [] : drawnWalls, (at) => floor.knows(at), taken),
      floor: board.picture ? "" : areaOf(cut(ground)),
      water: pool(layout?.water),
      shallows: pool(layout?.shallows),
      walls: linesOf(drawnWalls),
      stamps: stamps.filter((stamp) => (!stamp.secret && (fog?.knowsAnyOf(stamp) ?? true)) === wanted),
      doors: doors.filter(({ at }) => has(middleOf(at))),
      screens: screens.filter(({ at }) => has(middleOf(at))),
      lamps: lamps.filter(({ at }) => has(eyeIn(at))),
    };
  }

  const seen = sheet(fog, fog ? knownPieces(walls, fog) : walls, true);
  return { seen, unseen: known === undefined ? undefined : sheet(undefined, board.picture ? [] : walls, false), floor };
}
