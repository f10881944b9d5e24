import fc from "fast-check";
import { expect, test } from "vitest";
import { Fog } from "./fog.ts";
import { eyeIn } from "./plan.ts";
import { sightFrom } from "./sight.ts";
import { barrierOf, crosses } from "./crossing.ts";
import { joined } from "./walls.ts";

const size = { width: 12, height: 12 };
const upTo = (most) => fc.nat(most);
const squares = fc.record({ x: upTo(11), y: upTo(11) });
const straight = fc
  .tuple(upTo(12), upTo(12), upTo(12), fc.boolean())
  .map(([a, b, c, across]) => (across ? [a, c, b, c] : [c, a, c, b]));
const long = (segments) =>
  fc.array(
    segments.filter(([x1, y1, x2, y2]) => x1 !== x2 || y1 !== y2),
    { maxLength: 12 },
  );
const slanted = fc.tuple(upTo(48), upTo(48), upTo(48), upTo(48)).map((ends) => ends.map((end) => end / 4));

test("every cell in plain view is seen, and none that is wholly behind a wall", () => {
  const holds = (square, walls) => {
    const eye = eyeIn(square);
    const fog = sightFrom(size, eye, walls, 500);
    const wrong = [];
    fog.cells.forEach((seen, cell) => {
      const [x, y] = [(cell % fog.across) / fog.fine, Math.floor(cell / fog.across) / fog.fine];
      const corners = [0.001, 0.124].flatMap((dx) => [0.001, 0.124].map((dy) => ({ x: x + dx, y: y + dy })));
      const hiddenBy = walls.map((wall) => corners.filter((corner) => crosses(wall, eye, corner)).length);
      if (seen ? hiddenBy.includes(4) : hiddenBy.every((count) => count === 0)) wrong.push([x, y]);
    });
    expect(wrong).toStrictEqual([]);
  };
  fc.assert(fc.property(squares, long(straight), holds), { numRuns: 25 });
});

test("no cell falls between two rays, across the largest map", () => {
  expect(sightFrom({ width: 500, height: 500 }, eyeIn({ x: 0, y: 0 }), [], 1000).cells.indexOf(0)).toBe(-1);
});

test("a step is barred exactly when it crosses a wall", () => {
  fc.assert(
    fc.property(
      squares,
      fc.integer({ min: -1, max: 1 }),
      fc.integer({ min: -1, max: 1 }),
      long(slanted),
      (square, dx, dy, walls) => {
        const [from, to] = [eyeIn(square), eyeIn({ x: square.x + dx, y: square.y + dy })];
        expect(barrierOf(walls)(from, to)).toBe(walls.some((wall) => crosses(wall, from, to)));
      },
    ),
    { numRuns: 1000 },
  );
});

test("walls in a line become one, less their gaps", () => {
  expect(
    joined(
      [
        [0, 1, 2, 1],
        [5, 1, 2, 1],
        [0, 0, 1, 1],
      ],
      [[3, 1, 4, 1]],
    ),
  ).toStrictEqual([
    [0, 1, 3, 1],
    [4, 1, 5, 1],
    [0, 0, 1, 1],
  ]);
});

test("a fog reads back as it was written, and is bounded whatever the map", () => {
  const side = fc.integer({ min: 1, max: 500 });
  const holds = (width, height, cells) => {
    const fog = new Fog({ width, height });
    for (const cell of cells) fog.cells[cell % fog.cells.length] = 1;
    expect(Buffer.compare(new Fog({ width, height }, String(fog)).cells, fog.cells)).toBe(0);
    expect(fog.cells.length).toBeLessThanOrEqual(512 * 512);
  };
  fc.assert(fc.property(side, side, fc.array(fc.nat()), holds), { numRuns: 40 });
});
