import type { Keyed } from "../keyed.ts";
import type { Board } from "./board.ts";
import { Fog } from "./fog.ts";
import { patchAround } from "./patches.ts";
import { type Patch, type Picture, type Point, rounded, type Segment, type Size } from "./plan.ts";

/** The squares that a grid cuts its picture into. */
export function sizeOf({ width, height, offset, pixelsPerSquare }: Omit<Picture, "id">): Size {
  const squares = (length: number) => Math.max(1, Math.ceil(length / pixelsPerSquare - 0.01));
  return { width: squares(width - offset.x), height: squares(height - offset.y) };
}

/** The same spot of the picture, in another grid's squares. */
const carried = (from: Picture, to: Picture, { x, y }: Point): Point => ({
  x: rounded((x * from.pixelsPerSquare + from.offset.x - to.offset.x) / to.pixelsPerSquare),
  y: rounded((y * from.pixelsPerSquare + from.offset.y - to.offset.y) / to.pixelsPerSquare),
});

const each = <Thing>(things: Keyed<Thing>, change: (thing: Thing) => Thing): Keyed<Thing> =>
  Object.fromEntries(Object.entries(things).map(([id, thing]) => [id, change(thing)]));

/** A map under a new grid. Everything on it, the explored ground too, stays where it was on the picture. */
export function regridded(board: Board, picture: Picture): Board {
  const { plan, entrance } = board;
  const [from, size] = [plan.picture ?? picture, sizeOf(picture)];
  const point = (at: Point) => carried(from, picture, at);
  const within = (at: number, most: number) => Math.min(Math.max(Math.floor(at), 0), most - 1);
  function square({ x, y }: Point): Point {
    const middle = point({ x: x + 0.5, y: y + 0.5 });
    return { x: within(middle.x, size.width), y: within(middle.y, size.height) };
  }
  function segment([x1, y1, x2, y2]: Segment): Segment {
    const [start, end] = [point({ x: x1, y: y1 }), point({ x: x2, y: y2 })];
    return [start.x, start.y, end.x, end.y];
  }
  function fog(text: string): string {
    if (text === "") return text;
    const [old, moved] = [new Fog(plan, text), new Fog(size)];
    moved.paint({ x: 0, y: 0 }, { x: size.width, y: size.height }, 1, (at) => old.knows(carried(picture, from, at)));
    return String(moved);
  }
  function box<Thing extends Patch>(room: Thing): Thing {
    if (room.outline) return { ...room, ...patchAround(room.outline.map(point)) };
    const [first, last] = [square(room), square({ x: room.x + room.width - 1, y: room.y + room.height - 1 })];
    return { ...room, ...first, width: last.x - first.x + 1, height: last.y - first.y + 1 };
  }
  const drawing = {
    rooms: plan.rooms.map(box),
    walls: plan.walls.map(segment),
    water: plan.water?.map(box),
    stamps: plan.stamps?.map(box),
    screens: plan.screens?.map((screen) => ({ ...screen, at: segment(screen.at) })),
    lamps: plan.lamps?.map(({ at, radius }) => ({
      at: square(at),
      radius: rounded((radius * from.pixelsPerSquare) / picture.pixelsPerSquare),
    })),
  };
  return {
    ...board,
    plan: { ...size, picture, ...drawing },
    doors: each(board.doors, (door) => ({ ...door, at: segment(door.at) })),
    pins: each(board.pins, (pin) => ({ ...pin, at: point(pin.at) })),
    tokens: each(board.tokens, square),
    eyes: each(board.eyes, (eyes) => ({ ...eyes, at: square(eyes.at), sight: "", explored: fog(eyes.explored) })),
    revealed: fog(board.revealed),
    entrance: entrance && square(entrance),
  };
}
