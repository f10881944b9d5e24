import { type ConvertedMap, segmentsOf } from "../../documents/maps/converted.ts";
import { clamp } from "../../kit/arithmetic.ts";
import type { Request } from "../../kit/command.ts";
import { MOST_LAMPS, MOST_PINS, MOST_SQUARES, type Size } from "../../kit/maps/plan.ts";
import { sizeOf } from "../../kit/maps/regrid.ts";
import type { Grid } from "../../node/pictures/grid.ts";

/** Where no grid is printed, until the Storyteller lines one up. */
const USUAL_PIXELS = 70;

const cutTo = (text: string, most: number) => text.replaceAll("\0", "").slice(0, most).toWellFormed();

function partsOf(map: ConvertedMap) {
  const { width, height, rooms, doors, notes, entrance } = map;
  const onMap = ({ x, y }: { x: number; y: number }) => x >= 0 && y >= 0 && x < width && y < height;
  return {
    width: Math.ceil(width),
    height: Math.ceil(height),
    rooms,
    ...map.inked,
    walls: segmentsOf(map),
    // A file's range is all that a light reaches, and the outer half of that is dim.
    lamps: map.lights
      .filter(onMap)
      .slice(0, MOST_LAMPS)
      .map(({ x, y, range }) => ({ at: { x: Math.floor(x), y: Math.floor(y) }, radius: clamp(range / 2, 0.5, 100) })),
    doors: doors.map(({ from, to, ...door }) => ({ at: [from.x, from.y, to.x, to.y], ...door })),
    pins: notes
      .filter(onMap)
      .slice(0, MOST_PINS)
      .map(({ x, y, title, text }) => ({
        at: { x, y },
        title: cutTo(title, 80).trim() || "Note",
        text: cutTo(text, 5000),
      })),
    entrance: entrance && onMap(entrance) ? entrance : undefined,
  };
}

/** The `set-map` command for an imported map, a bare picture, or both. */
export function setMapCommand(
  scene: string,
  map: ConvertedMap | undefined,
  picture: (Size & { id: string; grid?: Grid }) | undefined,
): Request {
  const { width = 1, height = 1 } = picture ?? {};
  const pixelsPerSquare = map
    ? width / map.width
    : Math.max(USUAL_PIXELS, Math.ceil(Math.max(width, height) / MOST_SQUARES));
  const aligned = { width, height, pixelsPerSquare, offset: { x: 0, y: 0 }, ...picture?.grid };
  return {
    type: "set-map",
    scene,
    ...(map ? partsOf(map) : sizeOf(aligned)),
    picture: picture && { id: picture.id, ...aligned },
  };
}
