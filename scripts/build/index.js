import { cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { buildPage } from "./page.js";
import { buildForNode } from "./server.js";

const isForNode = (file) => file.endsWith(".ts") && !/(^|[\\/])(ui|web)[\\/]/.test(file);
const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file));

rmSync("dist", { recursive: true, force: true });
await buildForNode({ files: ["src", "games"].flatMap(filesIn).filter(isForNode), root: "src", outDir: "dist" });
for (const game of readdirSync("games")) {
  const content = join("games", game, "content");
  if (existsSync(content)) cpSync(content, join("dist", content), { recursive: true });
}
await buildPage(resolve("games/index.ts"), resolve("dist/web"));
