import { z } from "zod";
import { sumBy } from "../../kit/arithmetic.ts";
import { checked } from "../../kit/checked.ts";
import { edgesOf } from "../../kit/maps/floor.ts";
import { isWithin, MOST_ROOMS, MOST_SHAPES, MOST_STAMPS, type Point, type Room } from "../../kit/maps/plan.ts";
import type { Stamp } from "../../kit/maps/stamps.ts";
import { joined } from "../../kit/maps/walls.ts";
import { counted } from "../../kit/phrase.ts";
import { refuse } from "../../kit/refusal.ts";
import { checkLimits, type MapReading, point } from "./converted.ts";

const square = z.int().min(-100_000).max(100_000);

const schema = z.object({
  title: z.string().optional(),
  story: z.string().optional(),
  rects: z
    .array(z.object({ x: square, y: square, w: square.min(1), h: square.min(1), rotunda: z.boolean().optional() }))
    .min(1)
    .max(MOST_ROOMS),
  doors: z.array(z.object({ x: square, y: square, dir: point, type: z.int().default(1) })).default([]),
  notes: z.array(z.object({ text: z.string(), ref: z.coerce.string().default(""), pos: point })).default([]),
  columns: z.array(point).default([]),
  water: z.array(point).default([]),
});

const [ENTRANCE, PORTCULLIS, SECRET] = [3, 4, 6];
const leaves = new Set([1, PORTCULLIS, 5, SECRET, 7]);
const STAIRS = [ENTRANCE, 8, 9];
const LAST_TYPE = 9;

/** A round room, as rows of the squares whose middles are in its circle. */
function rowsOf({ x, y, width, height }: Room): Room[] {
  return Array.from({ length: height }, (_, row) => {
    const half = (width / 2) * Math.sqrt(1 - ((row + 0.5 - height / 2) / (height / 2)) ** 2);
    const inset = Math.min(Math.round(width / 2 - half), Math.floor((width - 1) / 2));
    return { x: x + inset, y: y + row, width: width - 2 * inset, height: 1 };
  });
}

/** Stairs are drawn going down the page. */
const turnOf = ({ x, y }: Point) => (x === 0 ? (y < 0 ? 2 : 0) : x < 0 ? 1 : 3);

export function readOnePageDungeon(file: unknown): MapReading {
  const { title, story, rects, doors, notes, columns, water } = checked(schema, file, "the dungeon");
  const [left, top] = [Math.min(...rects.map(({ x }) => x)), Math.min(...rects.map(({ y }) => y))];
  const size = {
    width: Math.max(...rects.map(({ x, w }) => x + w)) - left,
    height: Math.max(...rects.map(({ y, h }) => y + h)) - top,
  };
  const bare = checkLimits({ ...size, walls: [], doors: [], lights: [], rooms: [], notes: [] });
  if (sumBy(rects, ({ h, rotunda }) => (rotunda ? h : 1)) > MOST_ROOMS)
    refuse("limit", `A map has at most ${MOST_ROOMS.toLocaleString("en")} rooms, and each row of a round one counts.`);
  const placed = ({ x, y }: Point) => ({ x: x - left, y: y - top });
  const rooms = rects.flatMap(({ w: width, h: height, rotunda, ...corner }) => {
    const room = { ...placed(corner), width, height };
    return rotunda ? rowsOf(room) : [room];
  });
  const way = doors.find(({ type }) => type === ENTRANCE);
  const entrance = way && placed(way);
  const squareAt = (at: Point) => ({ ...placed({ x: Math.floor(at.x), y: Math.floor(at.y) }), width: 1, height: 1 });
  const isOnMap = (at: Point) => isWithin({ x: 0, y: 0, ...size }, at);
  const stairs = doors
    .filter(({ type }) => STAIRS.includes(type))
    .map((door): Stamp => ({ ...squareAt(door), kind: "stairs", turn: turnOf(door.dir) }));
  const inked = {
    rooms: rects.map(({ w, h, rotunda, ...at }) => ({
      ...placed(at),
      width: w,
      height: h,
      ...(rotunda && { round: true }),
    })),
    water: water
      .map((at) => ({ ...squareAt(at), shallow: true }))
      .filter(isOnMap)
      .slice(0, MOST_ROOMS),
    stamps: [...stairs, ...columns.map((at): Stamp => ({ ...squareAt(at), kind: "pillar" }))]
      .filter(isOnMap)
      .slice(0, MOST_STAMPS),
  };
  const map = checkLimits({
    ...bare,
    name: title,
    ...(rects.filter(({ rotunda }) => rotunda).length <= MOST_SHAPES && { inked }),
    rooms,
    entrance,
    walls: joined(edgesOf({ ...size, rooms })).map(([x1, y1, x2, y2]) => [
      { x: x1, y: y1 },
      { x: x2, y: y2 },
    ]),
    doors: doors
      .filter(({ type }) => leaves.has(type))
      .map(({ dir, type, ...corner }) => {
        // A door fills a square. A secret one is flush with the wall on the side that it is hidden from.
        const along = type === SECRET ? -0.5 : 0;
        const [x, y] = [placed(corner).x + 0.5 + along * dir.x, placed(corner).y + 0.5 + along * dir.y];
        const [dx, dy] = [Math.abs(dir.y) / 2, Math.abs(dir.x) / 2];
        return {
          from: { x: x - dx, y: y - dy },
          to: { x: x + dx, y: y + dy },
          open: false,
          secret: type === SECRET,
          locked: type === PORTCULLIS,
        };
      }),
    notes: [
      ...(story && entrance
        ? [{ x: entrance.x + 0.5, y: entrance.y + 0.5, title: title || "The story", text: story }]
        : []),
      ...notes.map(({ pos, ref, text }) => ({ ...placed(pos), title: ref || "Note", text })),
    ],
  });
  const unknown = doors.filter(({ type }) => type < 0 || type > LAST_TYPE).length;
  return { map, warnings: unknown > 0 ? [`${counted(unknown, "door")} of an unknown type became open ways.`] : [] };
}
