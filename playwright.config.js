import { defineConfig } from "@playwright/test";
import { chromium } from "./scripts/chromium.js";

export default defineConfig({
  testDir: "e2e",
  timeout: 180_000,
  expect: { timeout: 20_000 },
  // One more than a small machine's cores, because each spends some of its time waiting.
  workers: 3,
  forbidOnly: true,
  reporter: "list",
  use: {
    actionTimeout: 20_000,
    // localhost counts as secure, and would hide what breaks on a home network's plain HTTP.
    launchOptions: { executablePath: chromium, args: ["--host-resolver-rules=MAP table.test 127.0.0.1"] },
  },
});
