import { z } from "zod";
import { checked } from "../../kit/checked.ts";
import { clipped, middleOf, type Point, rounded, type Segment } from "../../kit/maps/plan.ts";
import { counted } from "../../kit/phrase.ts";
import { checkLimits, type MapReading, point } from "./converted.ts";

const lines = z
  .array(z.array(point))
  .nullish()
  .transform((given) => given ?? []);

const schema = z.object({
  resolution: z.object({
    map_size: z.object({ x: z.number().positive(), y: z.number().positive() }),
    map_origin: point.default({ x: 0, y: 0 }),
  }),
  line_of_sight: lines,
  objects_line_of_sight: lines,
  portals: z.array(z.object({ bounds: z.tuple([point, point]), closed: z.boolean().default(true) })).nullish(),
  lights: z.array(z.object({ position: point, range: z.number().default(0), color: z.string().default("") })).nullish(),
  image: z.string().nullish(),
});

/** A PNG, a WebP or a JPEG in base 64. Some exports leave a file's path here instead. */
const embedded = /^(iVBOR|UklGR|\/9j\/)/;

export function readUniversalVtt(file: unknown): MapReading {
  const { resolution, line_of_sight, objects_line_of_sight, portals, lights, image } = checked(schema, file, "the map");
  const { map_size: size, map_origin: origin } = resolution;
  const bounds = { width: size.x, height: size.y };
  const placed = ({ x, y }: Point) => ({ x: rounded(x - origin.x), y: rounded(y - origin.y) });
  const between = (a: Point, b: Point): Segment => [placed(a).x, placed(a).y, placed(b).x, placed(b).y];
  const inside = ({ x, y }: Point) => x >= 0 && y >= 0 && x <= size.x && y <= size.y;

  // A cropped export keeps the whole level's geometry.
  const walls = [...line_of_sight, ...objects_line_of_sight].flatMap((line) => {
    const runs: Point[][] = [];
    line.slice(1).forEach((end, before) => {
      const piece = clipped(between(line[before] ?? end, end), bounds);
      if (!piece) return;
      const [x1, y1, x2, y2] = piece;
      const last = runs.at(-1)?.at(-1);
      if (last?.x !== x1 || last.y !== y1) runs.push([{ x: x1, y: y1 }]);
      runs.at(-1)?.push({ x: x2, y: y2 });
    });
    return runs;
  });
  const doors = (portals ?? []).flatMap(({ bounds: [from, to], closed }) =>
    inside(middleOf(between(from, to)))
      ? [{ from: placed(from), to: placed(to), open: !closed, secret: false, locked: false }]
      : [],
  );
  const map = checkLimits({
    ...bounds,
    walls,
    doors,
    lights: (lights ?? [])
      .map(({ position, range, color }) => ({
        ...placed(position),
        range,
        color: `#${color.slice(-6).toLowerCase() || "ffffff"}`,
      }))
      .filter(inside),
    rooms: [],
    notes: [],
  });
  const picture = embedded.test(image ?? "") ? (image ?? undefined) : undefined;
  const open = doors.filter((door) => door.open).length;
  const warnings = [
    ...(picture === undefined ? ["The file holds no picture, so only its walls and doors are read."] : []),
    ...(open > 0 ? [`${counted(open, "portal is", "portals are")} read as open doors, and may be windows.`] : []),
  ];
  return { map, picture, warnings };
}
