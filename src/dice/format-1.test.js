import { expect, test } from "vitest";
import { upgraded } from "../campaign/engine/upgrades.ts";
import { fromFormat1 } from "./format-1.ts";
import { roll, withFaces } from "./index.ts";

// The totals are those that format 1 gave for these faces.
test.each([
  ["3d6 times 10", [1, 2, 3], 6, "times 10"],
  ["1d4 x (2d6+4)", [3], 3, "x (2d6+4)"],
  ["4d6kh3 + 1 plus 1d4", [2, 6, 1, 5], 14, "plus 1d4"],
  ["(1d6+1)*2 — 1", [4], 10, "— 1"],
  ["1d20 >= 15 ＋ 2", [16], 1, "＋ 2"],
  ["1d8 and 1d10 [two hands]", [8], 8, "and 1d10 two hands"],
  ["2d6 fire + 3 cold", [3, 4], 7, "fire + 3 cold"],
  ["4d6 drop lowest", [2, 6, 1, 5], 14, "drop lowest"],
])("%s still rolls what it did", (notation, faces, total, label) => {
  expect(withFaces(faces, (dice) => roll(fromFormat1(notation), dice))).toMatchObject({ total, label });
});

test.each(["3D10 + 2", "1d20+6 dex save", "2d6[fire] + 1", "3d6 x 100", "4d6d1", "1d6*1,000", "2d6 3", "Old Mill", ""])(
  "%j, which means what it did or could not be stored, is unchanged",
  (notation) => expect(fromFormat1(notation)).toBe(notation),
);

test("stored events roll what they did", () => {
  const stored = [
    { type: "belonging-set", belonging: { name: "3d6 times 10", traits: { damage: "2d6 fire + 3 cold" } } },
  ];
  expect(upgraded(1, stored)[0].belonging).toStrictEqual({
    name: "3d6 times 10",
    traits: { damage: "2d6 [fire + 3 cold]" },
  });
});
