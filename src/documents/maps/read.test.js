import fc from "fast-check";
import { expect, test } from "vitest";
import { Refused } from "../../kit/refusal.ts";
import { convert } from "../../library/convert.ts";

const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));

const cropped = {
  resolution: { map_origin: { x: 10, y: 20 }, map_size: { x: 4, y: 3 } },
  line_of_sight: [points([8, 21], [12, 21], [12, 30]), points([0, 0], [1, 1])],
  portals: [{ bounds: points([11, 22], [12, 22]), closed: true }, { bounds: points([0, 0], [1, 0]) }],
  lights: [{ position: { x: 11, y: 21 }, range: 2, color: "ffFFEBBF" }],
  image: "iVBORw0",
};

const dungeon = {
  rects: [
    { x: -3, y: -1, w: 2, h: 2 },
    { x: -1, y: 0, w: 1, h: 1 },
  ],
  doors: [{ x: -1, y: 0, dir: { x: 1, y: 0 }, type: 6 }],
  notes: [{ text: "Gems", ref: "1", pos: { x: -2, y: 0 } }],
};

test("a cropped export is moved to its corner and clipped, however the file was saved", () => {
  const text = JSON.stringify(cropped, null, 1);
  expect(convert(text)).toMatchObject({
    maps: [
      {
        width: 4,
        height: 3,
        walls: [points([0, 1], [2, 1], [2, 3])],
        doors: [{ from: { x: 1, y: 2 } }],
        lights: [{ x: 1, y: 1, color: "#ffebbf" }],
      },
    ],
    warnings: [],
  });
  expect(convert(`\uFEFF${text.replaceAll("\n", "\r\n")}`)).toStrictEqual(convert(text));
});

test("a dungeon's walls are its floor's edge, and its secret door is flush", () => {
  const [map] = convert(JSON.stringify(dungeon)).maps;
  expect(map).toMatchObject({
    width: 3,
    height: 2,
    doors: [{ from: { x: 2, y: 1 }, to: { x: 2, y: 2 }, secret: true }],
    notes: [{ x: 1, y: 1 }],
  });
  expect(map.walls).toHaveLength(6);
});

test.each([
  [JSON.stringify(cropped).slice(0, 99), /not whole JSON/],
  ['{"name": "Bob"}', /neither a Universal VTT map nor/],
  [JSON.stringify({ resolution: { map_size: { x: 501, y: 1 } } }), /500 squares/],
  [
    JSON.stringify({ ...cropped, line_of_sight: Array(50_001).fill(points([10, 20], [11, 21])) }),
    /50,000 wall segments/,
  ],
  [
    JSON.stringify({ ...cropped, line_of_sight: Array(1_500_000).fill(points([0, 0], [1, 1])) }),
    /50,000 wall segments/,
  ],
  [JSON.stringify({ ...cropped, line_of_sight: [Array(300_000).fill(0)] }), /too many faults/],
  [JSON.stringify({ rects: Array(5000).fill({ x: 0, y: 0, w: 500, h: 500, rotunda: true }) }), /5,000 rooms/],
])("refusal %#", (text, message) => expect(() => convert(text)).toThrow(message));

test("no value anywhere in a file does worse than a refusal", () => {
  const pathsIn = (value) =>
    value instanceof Object
      ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])])
      : [];
  const places = fc.constantFrom(...[cropped, dungeon].flatMap((file) => pathsIn(file).map((path) => [file, path])));
  fc.assert(
    fc.property(
      places,
      fc.oneof(fc.jsonValue(), fc.double(), fc.integer({ min: -600, max: 600 })),
      ([file, path], value) => {
        const changed = structuredClone(file);
        path.slice(0, -1).reduce((inner, key) => inner[key], changed)[path.at(-1)] = value;
        try {
          expect(JSON.stringify(convert(JSON.stringify(changed)).maps)).not.toContain("null");
        } catch (error) {
          if (!(error instanceof Refused)) throw error;
        }
      },
    ),
    { numRuns: 500 },
  );
});
