import { expect, test } from "vitest";
import { neighboursOf } from "../../kit/realm/hexes.ts";
import { journeyTo } from "./journey.ts";
import { hexBeside, hexUnder, middleOf } from "./map/geometry.ts";

const routes = {
  "0,0": { hours: 0, risk: 0 },
  "1,0": { via: "0,0", hours: 4, risk: 1 },
  "2,0": { via: "1,0", hours: 12, risk: 4 },
  "3,0": { via: "2,0", hours: 16, risk: 7 },
  "4,0": { via: "3,0", hours: 20, risk: 9 },
};
const realm = { routes, party: { hex: "0,0", mouths: 3 } };

test("a night falls after every eight hours, but not at the journey's end", () => {
  expect(journeyTo(realm, "4,0")).toMatchObject({ nights: [1.5 / 4, 3 / 4], rations: 6 });
  expect(journeyTo(realm, "3,0")).toMatchObject({ nights: [1.5 / 3], rations: 3 });
  expect(journeyTo(realm, "1,0")).toMatchObject({ hexes: ["0,0", "1,0"], nights: [], rations: 0 });
});

test("a tap finds its hex, and each arrow key goes to a neighbour that the opposite key comes back from", () => {
  for (const hex of ["0,0", "-1,2", "-4,-3", "7,-2"]) {
    const { x, y } = middleOf(hex);
    expect(hexUnder({ x: x + 38, y })).toBe(hex);
    for (const way of [
      { x: 1, y: 0 },
      { x: 0, y: 1 },
    ]) {
      const next = hexBeside(hex, way);
      expect(neighboursOf(hex)).toContain(next);
      expect(hexBeside(next, { x: -way.x, y: -way.y })).toBe(hex);
    }
  }
});
