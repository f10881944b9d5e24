// Installs and builds whatever is missing or stale, so that `npm start`, `npm test` and `npm pack` work in a fresh clone.
// It is also the `prepare` script, which npm runs after an install and for a git URL. Whichever comes first builds.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { undoLinkToClone } from "./global-from-git.js";

const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Its talk goes to standard error, because `npm pack` gives its answer on standard output. */
function npm(doing, command) {
  console.error(`${doing}...`);
  const { status } = spawnSync(`npm ${command}`, { stdio: ["inherit", 2, 2], shell: true });
  if (status !== 0) process.exit(status ?? 1);
}

function isBuilt() {
  const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file));
  const sources = ["package-lock.json", ...["src", "games"].flatMap(filesIn)];
  // The types are written last.
  return changed("dist/types/src/index.d.ts") >= Math.max(...sources.map(changed));
}

const preparing = process.env.npm_lifecycle_event === "prepare";
const canBuild = existsSync("node_modules/typescript");
// An install that is under way must not be started again, unless it has left out what the build needs.
const outdated = !preparing && changed("node_modules/.package-lock.json") < changed("package-lock.json");

// These undo what an outer `npm pack --dry-run --json` or `npm install --global` passes down.
const HERE = "--dry-run=false --json=false --global=false --location=project";

if (preparing) undoLinkToClone();
if (outdated || (!canBuild && !isBuilt())) npm("Installing", `ci --include=dev --loglevel=error ${HERE}`);
if (!isBuilt()) npm("Building", `run --silent build ${HERE}`);
