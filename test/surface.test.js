import { expect, test } from "vitest";
import { compareSurface } from "../scripts/surface/compare.js";

test("the library's types, the command line and the API are as recorded", { timeout: 120_000 }, async () => {
  const { lost, added } = await compareSurface();
  expect(
    lost,
    "removed or changed; if that is meant, run `npm run surface` and tell of it in CHANGELOG.md",
  ).toStrictEqual([]);
  expect(added, "new, so record it with `npm run surface`").toStrictEqual([]);
});
