import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { chromium } from "./chromium.js";

if (chromium) {
  process.exit(spawnSync("npx playwright test", { stdio: "inherit", shell: true }).status ?? 1);
}

const skipped = readdirSync("e2e").filter((name) => name.endsWith(".spec.js"));
console.log(`No Chromium or Chrome was found, so these browser tests were skipped: ${skipped.join(", ")}.`);
console.log("Install Google Chrome, or on Debian `apt-get install chromium`, or set CHROMIUM to a browser's path.");
if (process.env.CI === "true") {
  console.error("With CI=true, that is a failure.");
  process.exit(1);
}
