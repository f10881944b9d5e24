import type { Room, Segment } from "../../kit/maps/plan.ts";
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

/** A map as `set-map` takes it. */
export function planOf({ drawing, width = 1, height = 1, rooms, walls, doors, secretDoors }: AdventureMap) {
  if (drawing !== undefined) return drawn(drawing);
  return {
    width,
    height,
    rooms: asSegments(rooms).map(([x, y, width, height]) => ({ x, y, width, height })),
    walls: asSegments(walls),
    doors: [
      ...asSegments(doors).map((at) => ({ at, secret: false })),
      ...asSegments(secretDoors).map((at) => ({ at, secret: true })),
    ],
  };
}
