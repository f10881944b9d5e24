import { expect, test } from "vitest";
import { compareSurface } from "../scripts/surface/compare.js";

test("the library's types, the command line and the API offer all that they did", { timeout: 120_000 }, async () => {
  const { lost, added } = await compareSurface();
  expect(lost, "offered before, and now removed or changed").toStrictEqual([]);
  expect(added, "new, so record it with `npm run surface`").toStrictEqual([]);
});
