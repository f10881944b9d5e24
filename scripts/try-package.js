// Installs the package outside the checkout, and uses it as a host and a programmer would.
// It tries the packed tarball, which it leaves for deploy/Dockerfile, and then the last commit, from its git URL.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import sharp from "sharp";

const folder = mkdtempSync(join(tmpdir(), "realms-package-"));
const run = (program, args, cwd = folder) =>
  execFileSync(program, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

const program = `
import { calculate, convert, odds, roll, seededDice } from "realms-table";

const total: number = roll("3D10 + 2", seededDice("any text")).total;
const mana: number = calculate("roa.mana", { skill: 70, power: 14 }).total;
// @ts-expect-error The types are real ones, and not \`any\`.
const misuse = () => roll(5);
const [ogre] = convert("Ogre: AC 5; HD 4+1; THAC0 17; #AT 1; Dmg 1-10").creatures;
console.log(total >= 5, mana, odds("2d6").mean.toFixed(), ogre?.name);
`;

function tryLibrary() {
  writeFileSync(join(folder, "use.ts"), program);
  const tsc = resolve("node_modules/typescript/bin/tsc");
  run(process.execPath, [tsc, "--strict", "--module", "nodenext", "--target", "es2022", "use.ts"]);
  assert.equal(run(process.execPath, ["use.js"]).trim(), "true 22 7 Ogre");
}

/** Each of these needs files of its own in the package: the page, the content, and the threads. */
async function tryTable(link) {
  const { origin, hash } = new URL(link);
  async function call(path, token, body) {
    const type = body instanceof Uint8Array ? "application/octet-stream" : "application/json";
    const headers = { authorization: `Bearer ${token}`, "content-type": type };
    const sent = body && { method: "POST", body: body instanceof Uint8Array ? body : JSON.stringify(body) };
    const response = await fetch(origin + path, { headers, ...sent });
    const text = await response.text();
    assert.equal(response.status, 200, `${path}: ${text}`);
    return response.headers.get("content-type").includes("json") ? JSON.parse(text) : text;
  }
  await call(/src="([^"]+\.js)"/.exec(await call("/host"))[1]);
  await call("/api/docs");
  for (const { id: name } of (await call("/api/v1/adventures")).adventures) {
    const { id, token } = await call(`/api/v1/adventures/${name}/campaigns`, hash.slice(1), { player: "Ada" });
    const inCampaign = (path, body) => call(`/api/v1/campaigns/${id}${path}`, token, body);
    await inCampaign("/commands", { id: crypto.randomUUID(), type: "roll", notation: "2d6" });
    assert.deepEqual((await inCampaign("/adventure")).flaws, []);
    const picture = sharp({ create: { width: 9, height: 9, channels: 3, background: "#a53" } });
    await inCampaign("/pictures", await picture.png().toBuffer());
  }
}

async function tryServer(command) {
  const env = { ...process.env, HOME: folder, XDG_DATA_HOME: "", DATABASE_URL: "", REALMS_HOST_KEY: "" };
  const server = spawn(command, ["serve", "--port", "0"], { cwd: folder, env });
  const exited = once(server, "close");
  server.stderr.pipe(process.stderr);
  try {
    const [greeting] = await Promise.race([once(server.stdout, "data"), exited]);
    await tryTable(/http:\S+/.exec(greeting)[0]);
    const [, data] = /kept in (.+)\. Ctrl/.exec(greeting);
    assert.ok(data.startsWith(folder) && !data.includes("node_modules") && existsSync(join(data, "realms.db")), data);
  } finally {
    server.kill();
  }
  assert.deepEqual(await exited, [0, null]);
}

/** Whoever installs the package has no lockfile of ours, and gets the newest that its ranges allow. */
function checkEngines(...where) {
  const oldest = `${JSON.parse(readFileSync("package.json", "utf8")).engines.node.replace(">=", "")}.0`;
  const selector = `:attr(engines, [node]):not(:semver(${oldest}, :attr(engines, [node]), satisfies))`;
  const tooNew = JSON.parse(run("npm", ["query", selector, ...where])).map(({ pkgid }) => pkgid);
  assert.deepEqual(tooNew, [], `These need a newer Node than ${oldest}: ${tooNew.join(", ")}`);
}

const install = (...what) => run("npm", ["install", "--prefer-offline", "--no-audit", "--loglevel=error", ...what]);

try {
  const tarball = resolve(run("npm", ["pack", "--silent"], ".").trim());
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, type: "module" }));
  install(tarball);
  checkEngines();
  tryLibrary();
  await tryServer(join(folder, "node_modules/.bin/realms"));
  console.log(`${tarball} installs, runs the table, and imports with its types.`);

  // A hidden folder, as with nvm.
  const [repository, prefix] = [`git+${pathToFileURL(".").href}`, join(folder, ".node")];
  install("--global", "--prefix", prefix, repository);
  checkEngines("--global", "--prefix", prefix);
  await tryServer(join(prefix, "bin/realms"));
  console.log(`${repository} installs globally, and runs the table.`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
