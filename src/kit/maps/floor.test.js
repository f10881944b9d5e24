import fc from "fast-check";
import { expect, test } from "vitest";
import { cornersOf, isOnPatch, isShaped, patchAround, scan } from "./patches.ts";
import { eyeIn } from "./plan.ts";
import { Terrain } from "./terrain.ts";

const SIDE = 16;
const whole = (min, max) => fc.integer({ min, max });
const box = fc.record({ x: whole(1, 9), y: whole(1, 9), width: whole(1, 5), height: whole(1, 5) });
const corner = fc.record({ x: whole(10, 150).map((x) => x / 10), y: whole(10, 150).map((y) => y / 10) });
const patch = fc.oneof(
  box,
  box.map((room) => ({ ...room, round: true })),
  fc.array(corner, { minLength: 3, maxLength: 7 }).map(patchAround),
);
const terrainOf = (rooms, more) => new Terrain({ width: SIDE, height: SIDE, rooms, walls: [], ...more }, {});
const reached = (terrain, from) =>
  Array.from(terrain.around(terrain.squareAt(from)), ({ square }) => terrain.pointOf(square));

test("no step leads from floor into rock, however boxes, round rooms and caves overlap", () => {
  fc.assert(
    fc.property(fc.array(patch, { minLength: 1, maxLength: 5 }), (rooms) => {
      const terrain = terrainOf(rooms);
      const isFloor = (square, dx = 0, dy = 0) => {
        const { x, y } = eyeIn(terrain.pointOf(square));
        return rooms.some((room) => isOnPatch(room, { x: x + dx, y: y + dy }));
      };
      // A square whose middle is on the very edge could be either.
      const isClear = (square) =>
        [-0.01, 0.01].every(
          (by) => isFloor(square, by, 0) === isFloor(square) && isFloor(square, 0, by) === isFloor(square),
        );
      const leaks = Array.from({ length: SIDE * SIDE }, (_, square) => square)
        .filter((square) => isFloor(square) && isClear(square))
        .flatMap((square) => terrain.exitsOf(square).steps.filter((next) => !isFloor(next) && isClear(next)));
      expect(leaks).toStrictEqual([]);
    }),
    { numRuns: 60 },
  );
});

test("a patch's rows are the cells whose middles are on it", () => {
  fc.assert(
    fc.property(patch, (room) => {
      const cells = new Uint8Array(SIDE * SIDE);
      scan(room, { width: SIDE, height: SIDE, fine: 1 }, (from, to) => cells.fill(1, from, to));
      const wrong = [...cells.keys()].filter((cell) => {
        const at = (by) => isOnPatch(room, { x: (cell % SIDE) + 0.5 + by, y: Math.floor(cell / SIDE) + 0.5 });
        return at(-1e-6) === at(1e-6) && at(0) !== (cells[cell] === 1);
      });
      expect(wrong).toStrictEqual([]);
    }),
  );
});

test.each([2, 3, 4, 5, 8, 9])("a passage that meets the middle of a round room %i across opens into it", (across) => {
  const room = { x: 4, y: 4, width: across, height: across, round: true };
  const row = 4 + Math.floor(across / 2);
  const terrain = terrainOf([room, { x: 1, y: row, width: 3, height: 1 }]);
  expect(reached(terrain, { x: 1, y: row })).toContainEqual({ x: 3 + across, y: row });
});

test("a cave of any size has a bounded number of sides", () => {
  const cave = patchAround([0, 500, 250].map((x, at) => ({ x, y: at === 2 ? 500 : 0 })));
  expect([isShaped(cave), cornersOf(cave).length < 250]).toStrictEqual([true, true]);
});

test("a pillar stops feet and sight, and a bridge crosses deep water", () => {
  const stamp = (kind, x, y, more) => ({ kind, x, y, width: 1, height: 1, ...more });
  const terrain = terrainOf([], {
    stamps: [
      stamp("pillar", 2, 1),
      stamp("pillar", 2, 3, { secret: true }),
      stamp("bridge", 8, 2),
      stamp("table", 2, 5),
    ],
    water: [
      { x: 8, y: 0, width: 1, height: 4 },
      { x: 8, y: 3, width: 1, height: 1, shallow: true },
    ],
  });
  const at = (x, y) => terrain.squareAt({ x, y });
  expect([1, 3, 5].map((y) => terrain.line(at(0, y), at(4, y)))).toStrictEqual(["wall", "clear", "clear"]);
  expect(reached(terrain, { x: 0, y: 0 })).toHaveLength(SIDE * SIDE - 1);
  expect([1, 2, 3].map((y) => terrain.isWater(at(8, y)))).toStrictEqual([true, false, false]);
});
