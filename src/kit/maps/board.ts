import { type Keyed, put } from "../keyed.ts";
import { remembered } from "../remembered.ts";
import { Fog } from "./fog.ts";
import type { Door, Pin, Plan, Point, Room, Segment } from "./plan.ts";
import { joined, wallsOf } from "./walls.ts";

/** What one character sees and has seen, and where from. Each fog is text, as `Fog` writes it. */
export interface Eyes {
  readonly at: Point;
  readonly revision: number;
  readonly sight: string;
  readonly explored: string;
}

export interface MapOptions {
  /** How far a character sees, in squares. At 0, only the Storyteller lifts the fog. */
  readonly sight: number;
  /** What one of the party sees, all do. */
  readonly shared: boolean;
  /** A square's side, in the game's unit. */
  readonly scale: number;
}

interface Parts {
  readonly doors: Door;
  readonly pins: Pin;
  /** By character, the square that they stand on. */
  readonly tokens: Point;
  readonly eyes: Eyes;
}

/** A scene's map, in play. */
export interface Board extends MapOptions, AllParts {
  readonly plan: Plan;
  /** Lifted by the Storyteller, for everyone. */
  readonly revealed: string;
  /** Where the party's tokens first appear. */
  readonly entrance?: Point;
  /** Goes up whenever sight has to be worked out again. */
  readonly revision: number;
}

type AllParts = { readonly [Part in keyof Parts]: Keyed<Parts[Part]> };

export type BoardChange =
  | { kind: "set"; fields: Partial<Omit<Board, "revision">> }
  | { kind: "drawn"; rooms: readonly Room[]; walls: readonly Segment[] }
  | { kind: "erased"; rooms: readonly number[]; walls: readonly number[] }
  /** Only in format 1. */
  | { kind: "fitted"; fields: Pick<Plan, "width" | "height" | "picture"> }
  | { [Part in keyof Parts]: { kind: Part; key: string; value?: Parts[Part] } }[keyof Parts];

const except = <Item>(items: readonly Item[], places: readonly number[]) => {
  const gone = new Set(places);
  return items.filter((_, place) => !gone.has(place));
};

export function changedBoard(board: Board, change: BoardChange): Board {
  const { plan } = board;
  const revision = board.revision + 1;
  switch (change.kind) {
    case "set":
      return { ...board, ...change.fields, revision };
    case "drawn":
      return {
        ...board,
        revision,
        plan: { ...plan, rooms: [...plan.rooms, ...change.rooms], walls: [...plan.walls, ...change.walls] },
      };
    case "erased":
      return {
        ...board,
        revision,
        plan: { ...plan, rooms: except(plan.rooms, change.rooms), walls: except(plan.walls, change.walls) },
      };
    case "fitted":
      return { ...board, revision, plan: { ...plan, ...change.fields }, revealed: "", eyes: {} };
    case "doors":
      return { ...board, revision, doors: put(board.doors, change.key, change.value) };
    default:
      return { ...board, [change.kind]: put<unknown>(board[change.kind], change.key, change.value) };
  }
}

const barriers = remembered((plan: Plan) =>
  remembered((doors: Board["doors"]) => {
    const where = (holds: (door: Door) => boolean) =>
      Object.values(doors).flatMap((door) => (holds(door) ? [door.at] : []));
    const walls = joined(
      wallsOf(plan),
      where(() => true),
    );
    return { blockers: [...walls, ...where(({ open }) => !open)], bounds: [...walls, ...where(() => true)], where };
  }),
);

/** What stops sight and steps: the walls, less their doorways, and the doors that are shut. */
export const blockersOf = ({ plan, doors }: Board): readonly Segment[] => barriers(plan)(doors).blockers;

/** What a room ends at. */
export const boundsOf = ({ plan, doors }: Board): readonly Segment[] => barriers(plan)(doors).bounds;

const apparent = remembered((plan: Plan) =>
  remembered((doors: Board["doors"]) => {
    const { where } = barriers(plan)(doors);
    return joined(
      [...wallsOf(plan), ...where(({ secret }) => secret)],
      where(({ secret }) => !secret),
    );
  }),
);

/** The walls as players take them to be, with secret doors among them. */
export const apparentWalls = ({ plan, doors }: Board): readonly Segment[] => apparent(plan)(doors);

export const fogOf = ({ plan, revealed }: Board, eyes: readonly Eyes[], which: "sight" | "explored"): Fog =>
  new Fog(plan, revealed, ...eyes.map((each) => each[which]));
