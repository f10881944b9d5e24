// Makes a zip for this kind of computer, which needs nothing installed: Realms, its libraries, this Node and a starter.
import { createWriteStream, existsSync, readdirSync, readFileSync, realpathSync, renameSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import { ZipFile } from "yazl";

const json = (file) => JSON.parse(readFileSync(file, "utf8"));
const own = (file) => readFileSync(new URL(file, import.meta.url), "utf8");

function stop(message) {
  console.error(`${message} Run this with a Node from nodejs.org's archives, as nvm installs it.`);
  process.exit(1);
}

const systems = {
  linux: { name: "linux", starter: "start-realms.sh", script: "start.sh", node: "node", lineEnd: "\n" },
  darwin: { name: "macos", starter: "start-realms.command", script: "start.sh", node: "node", lineEnd: "\n" },
  win32: { name: "windows", starter: "start-realms.cmd", script: "start.cmd", node: "node.exe", lineEnd: "\r\n" },
};
const system = systems[process.platform];
if (!system) throw new Error("A zip can be made on Linux, macOS and Windows.");

// As with Homebrew's and Debian's.
if (Object.entries(process.config.variables).some(([name, on]) => name.startsWith("node_shared") && on === true))
  stop("This Node needs libraries that another computer may lack.");

const node = realpathSync(process.execPath);
const licence = ["LICENSE", "../LICENSE", "../share/doc/nodejs/LICENSE", "../share/doc/nodejs/copyright"]
  .map((path) => join(dirname(node), path))
  .find((file) => existsSync(file) && readFileSync(file, "utf8").startsWith("Node.js is licensed"));
if (!licence) stop("This Node came without its licence, which has to go with it.");

/** A library's own libraries are listed in the lockfile by themselves. */
function filesIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) return entry.name === "node_modules" ? [] : filesIn(path);
    return /\.(map|d\.[cm]?ts)$/.test(path) ? [] : [path];
  });
}

// An optional one that is missing is for another system.
const libraries = Object.entries(json("package-lock.json").packages)
  .filter(([path, { dev, optional, devOptional }]) => path && !dev && (existsSync(path) || !(optional || devOptional)))
  .map(([path]) => path);

const name = `realms-${json("package.json").version}-${system.name}-${process.arch}`;
const zip = new ZipFile();
const addText = (text, path, mode) =>
  zip.addBuffer(Buffer.from(text.replace(/\r?\n/g, system.lineEnd)), `${name}/${path}`, { mode });
addText(own(system.script), system.starter, 0o100755);
addText(own("read-me.txt"), "READ-ME.txt", 0o100644);
zip.addFile(node, `${name}/app/${system.node}`);
zip.addFile(licence, `${name}/app/LICENSE-NODE`);
for (const file of ["package.json", "LICENSE", "CHANGELOG.md", ...["dist", ...libraries].flatMap(filesIn)])
  zip.addFile(file, `${name}/app/${file}`);
zip.end();

const file = resolve(process.argv[2] ?? ".", `${name}.zip`);
await pipeline(zip.outputStream, createWriteStream(`${file}.partial`));
renameSync(`${file}.partial`, file);
console.log(file);
