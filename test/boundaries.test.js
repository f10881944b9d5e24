import { expect, test } from "vitest";
import { whyNotImport } from "../scripts/boundaries.js";

test.each([
  ["games/roa/combat/round.ts", "games/roa/rules/combat.ts", true],
  ["games/roa/ui/sheet.tsx", "src/kit/ui/dialog.tsx", true],
  ["src/web/app.tsx", "src/campaign/protocol.ts", true],
  ["games/roa/game.ts", "games/points/game.ts", false],
  ["games/roa/game.ts", "src/campaign/engine/decide.ts", false],
  ["games/roa/game.ts", "games/roa/ui/screens.ts", false],
  ["games/roa/ui/sheet.tsx", "games/roa/state.ts", false],
  ["games/roa/ui/sheet.tsx", "src/web/games.ts", false],
  ["src/server/server.ts", "games/index.ts", false],
  ["src/kit/game.ts", "src/campaign/protocol.ts", false],
  ["src/web/app.tsx", "src/node/package.ts", false],
])("%s importing %s is allowed: %s", (from, to, allowed) => {
  expect(whyNotImport(from, to) === undefined).toBe(allowed);
});
