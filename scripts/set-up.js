// Installs and builds whatever is missing or stale, so that `npm start` and `npm test` work in a fresh clone.
import { spawnSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function npm(doing, command) {
  console.log(`${doing}...`);
  const { status } = spawnSync(`npm ${command}`, { stdio: "inherit", shell: true });
  if (status !== 0) process.exit(status ?? 1);
}

if (changed("node_modules/.package-lock.json") < changed("package-lock.json")) {
  npm("Installing", "ci --include=dev --loglevel=error");
}

const sources = ["package-lock.json", ...readdirSync("src", { recursive: true }).map((file) => join("src", file))];
if (changed("dist/web/index.html") < Math.max(...sources.map(changed))) npm("Building", "run --silent build");
