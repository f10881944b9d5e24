import { defineConfig } from "vitest/config";

import { games } from "./games/index.ts";
import { listing } from "./scripts/build/page.js";

export default defineConfig({
  plugins: [listing(games)],
  test: {
    include: ["{src,games,test}/**/*.test.js"],
    // Vitest would leave one core idle, which is half of a small machine.
    maxWorkers: "100%",
    // Loading the games and their packs anew for each file would take longer than most of the tests.
    isolate: false,
    globalSetup: ["test/support/postgres.js"],
    setupFiles: ["test/support/seed.js"],
    testTimeout: 60_000,
    expect: { poll: { timeout: 10_000 } },
  },
});
