import { type Keyed, put } from "../keyed.ts";
import { remembered } from "../remembered.ts";
import { sealsFor } from "./crossing.ts";
import { Fog } from "./fog.ts";
import {
  type Door,
  type Drawing,
  drawnParts,
  type Pin,
  type Plan,
  type Point,
  type Screen,
  type Segment,
} from "./plan.ts";
import { coresOf } from "./stamps.ts";
import { joined, wallsOf } from "./walls.ts";

/** What one character sees and has seen, and where from. Each fog is text, as `Fog` writes it. */
export interface Eyes {
  readonly at: Point;
  readonly revision: number;
  readonly sight: string;
  readonly explored: string;
  /** Changes with the light that they see by. */
  readonly light?: number;
}

export type Seen = Pick<Eyes, "sight" | "explored">;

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
  | ({ kind: "drawn" } & Drawing)
  /** By their places in the plan's lists. */
  | ({ kind: "erased" } & { [Part in keyof Drawing]: readonly number[] })
  /** Only in format 1. */
  | { kind: "fitted"; fields: Pick<Plan, "width" | "height" | "picture"> }
  | { [Part in keyof Parts]: { kind: Part; key: string; value?: Parts[Part] } }[keyof Parts];

const except = <Item>(items: readonly Item[], places: readonly number[]) => {
  const gone = new Set(places);
  return items.filter((_, place) => !gone.has(place));
};

function redone(plan: Plan, redo: (old: readonly unknown[], part: keyof Drawing) => unknown[] | undefined): Plan {
  return drawnParts.reduce((done, part) => {
    const list = redo(plan[part] ?? [], part);
    return list ? { ...done, [part]: list } : done;
  }, plan);
}

export function changedBoard(board: Board, change: BoardChange): Board {
  const { plan } = board;
  const revision = board.revision + 1;
  switch (change.kind) {
    case "set":
      return { ...board, ...change.fields, revision };
    case "drawn":
      return { ...board, revision, plan: redone(plan, (old, part) => change[part] && [...old, ...change[part]]) };
    case "erased":
      return { ...board, revision, plan: redone(plan, (old, part) => change[part] && except(old, change[part])) };
    case "fitted":
      return { ...board, revision, plan: { ...plan, ...change.fields }, revealed: "", eyes: {} };
    case "doors":
      return { ...board, revision, doors: put(board.doors, change.key, change.value) };
    default:
      return { ...board, [change.kind]: put<unknown>(board[change.kind], change.key, change.value) };
  }
}

const screensOf = ({ screens = [] }: Plan, kind?: Screen["kind"]) =>
  screens.flatMap((screen) => (screen.kind === (kind ?? screen.kind) ? [screen.at] : []));

const barriers = remembered((plan: Plan) =>
  remembered((doors: Board["doors"]) => {
    const where = (holds: (door: Door) => boolean) =>
      Object.values(doors).flatMap((door) => (holds(door) ? [door.at] : []));
    const gaps = [...where(() => true), ...screensOf(plan)];
    const walls = joined(wallsOf(plan), gaps);
    const seals = sealsFor([...walls, ...gaps]);
    const blockers = [...walls, ...seals, ...coresOf(plan.stamps), ...where(({ open }) => !open)];
    const fences = plan.screens?.length ? [...blockers, ...screensOf(plan)] : blockers;
    return {
      blockers,
      fences,
      bounds: [...walls, ...seals, ...gaps],
      where,
      windows: screensOf(plan, "window"),
      bars: screensOf(plan, "bars"),
    };
  }),
);

/** `blockers` stop sight: the walls, less their doorways, and the doors that are shut. `fences` stop feet. */
export const barriersOf = ({ plan, doors }: Pick<Board, "plan" | "doors">) => barriers(plan)(doors);

export const blockersOf = (board: Board): readonly Segment[] => barriersOf(board).blockers;

/** What a room ends at. */
export const boundsOf = ({ plan, doors }: Board): readonly Segment[] => barriers(plan)(doors).bounds;

const apparent = remembered((plan: Plan) =>
  remembered((doors: Board["doors"]) => {
    const { where } = barriers(plan)(doors);
    return joined(
      [...wallsOf(plan), ...where(({ secret }) => secret)],
      [...where(({ secret }) => !secret), ...screensOf(plan)],
    );
  }),
);

/** The walls as players take them to be, with secret doors among them. */
export const apparentWalls = ({ plan, doors }: Board): readonly Segment[] => apparent(plan)(doors);

export const fogOf = ({ plan, revealed }: Board, eyes: readonly Seen[], which: keyof Seen): Fog =>
  new Fog(plan, revealed, ...eyes.map((each) => each[which]));
