import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.js", "test/**/*.test.js"],
    globalSetup: ["test/support/postgres.js"],
    setupFiles: ["test/support/seed.js"],
    testTimeout: 30_000,
    expect: { poll: { timeout: 10_000 } },
  },
});
