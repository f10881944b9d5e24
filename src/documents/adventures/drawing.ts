import { isOnPatch, patchAround } from "../../kit/maps/patches.ts";
import { eyeIn, type Point, type Room, type Segment } from "../../kit/maps/plan.ts";
import type { AdventureMap } from "./format.ts";

const isFloor = (mark: string | undefined) => mark !== undefined && ".+s".includes(mark);

const asSegments = (lists: AdventureMap["walls"] = []) => lists as unknown as Segment[];

function drawn(drawing: string) {
  const rows = drawing.trimEnd().split("\n");
  const rooms = rows.flatMap((row, y) =>
    [...row.matchAll(/[.+s]+/g)].map((run): Room => ({ x: run.index, y, width: run[0].length, height: 1 })),
  );
  const doors = rows.flatMap((row, y) =>
    [...row.matchAll(/[+s]/g)].map(({ index: x, 0: mark }) => {
      const walkedAcross = isFloor(row[x - 1]) && isFloor(row[x + 1]);
      const at: Segment = walkedAcross ? [x + 0.5, y, x + 0.5, y + 1] : [x, y + 0.5, x + 1, y + 0.5];
      return { at, secret: mark === "s" };
    }),
  );
  const width = rows.reduce((most, { length }) => Math.max(most, length), 1);
  return { width, height: rows.length, rooms, walls: [], doors };
}

function boxFrom([x = 0, y = 0, width = 1, height = 1]: readonly number[]): Room {
  return { x, y, width, height };
}

function patchFrom(numbers: readonly number[]) {
  if (numbers.length === 4) return boxFrom(numbers);
  return { outline: numbers.flatMap((x, at) => (at % 2 === 0 ? [{ x, y: numbers[at + 1] ?? 0 }] : [])) };
}

/** A map as `set-map` takes it. Its lists add to its drawing. */
export function planOf(map: AdventureMap) {
  const { drawing, rooms = [], roundRooms = [], caves = [], water = [], shallows = [], lamps = [], stamps = [] } = map;
  const sketch = drawn(drawing ?? "");
  return {
    width: Math.max(map.width ?? 1, sketch.width),
    height: Math.max(map.height ?? 1, sketch.height),
    rooms: [
      ...sketch.rooms,
      ...rooms.map(boxFrom),
      ...roundRooms.map((box) => ({ ...boxFrom(box), round: true })),
      ...caves.map(patchFrom),
    ],
    walls: asSegments(map.walls),
    doors: [
      ...sketch.doors,
      ...asSegments(map.doors).map((at) => ({ at, secret: false })),
      ...asSegments(map.secretDoors).map((at) => ({ at, secret: true })),
    ],
    screens: [
      ...asSegments(map.windows).map((at) => ({ at, kind: "window" })),
      ...asSegments(map.bars).map((at) => ({ at, kind: "bars" })),
    ],
    water: [...shallows.map((pool) => ({ ...patchFrom(pool), shallow: true })), ...water.map(patchFrom)],
    lamps: lamps.map(([x, y, radius]) => ({ at: { x, y }, radius })),
    stamps: stamps.map((stamp) => ({ width: 1, height: 1, ...stamp })),
  };
}

export function isFloorOf({ rooms, width, height }: ReturnType<typeof planOf>, square: Point): boolean {
  const floor = rooms.length > 0 ? rooms : [{ x: 0, y: 0, width, height }];
  return floor.some((room) => isOnPatch("outline" in room ? patchAround(room.outline) : room, eyeIn(square)));
}
