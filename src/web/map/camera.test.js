import { expect, test } from "vitest";
import { centreOf, facing, fitted, holds, shownBy } from "./camera.ts";

const phone = { width: 360, height: 480 };
const hall = { x: 0, y: 0, width: 40, height: 40 };
const hero = { x: 10, y: 10 };
const shown = (foes) => shownBy({ ...phone, ...fitted(phone, hall, centreOf(facing(hero, foes))) });

test("a phone shows a hero and a foe seven squares off, and keeps the hero when the foe is far", () => {
  const near = { x: 17, y: 12 };
  const far = { x: 10, y: 39 };
  expect([hero, near].map((each) => holds(shown([far, near]), centreOf(each), -0.5))).toStrictEqual([true, true]);
  expect(holds(shown([far]), centreOf(hero), -1.5)).toBe(true);
});
