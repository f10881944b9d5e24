import { execFile, execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";

const DEBIAN = "/usr/lib/postgresql";

/** Where the programs of Debian's newest PostgreSQL are, if it is installed. */
export const programs = (existsSync(DEBIAN) ? readdirSync(DEBIAN) : [])
  .sort((a, b) => b - a)
  .map((version) => join(DEBIAN, version, "bin"))
  .find((folder) => existsSync(join(folder, "initdb")));

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** A cluster of its own, on loopback. */
export async function startCluster() {
  const folder = mkdtempSync(join(tmpdir(), "realms-postgres-"));
  // PostgreSQL refuses to run as root.
  const id = (flag) => Number(execFileSync("id", [flag, "postgres"]));
  const user = process.getuid() === 0 ? { uid: id("-u"), gid: id("-g") } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (program, ...args) =>
    promisify(execFile)(join(programs, program), ["-D", join(folder, "data"), ...args], { ...user, cwd: folder });
  const port = await freePort();
  const options = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=${folder}`;
  const cluster = {
    url: `postgres://realms@127.0.0.1:${port}/postgres`,
    start: () => run("pg_ctl", "start", "-l", join(folder, "log"), "-o", options),
    crash: () => run("pg_ctl", "stop", "-m", "immediate"),
    remove: () => cluster.crash().finally(() => rmSync(folder, { recursive: true, force: true })),
  };
  await run("initdb", "-U", "realms", "-A", "trust", "-E", "UTF8", "--locale", "C", "--no-sync");
  await cluster.start();
  return cluster;
}

/** Gives the address of a new, empty database. */
export async function newDatabase(clusterUrl) {
  const name = `test_${randomUUID().slice(0, 8)}`;
  const client = new pg.Client(clusterUrl);
  await client.connect();
  await client.query(`create database ${name}`).finally(() => client.end());
  return clusterUrl.replace(/postgres$/, name);
}

/** Vitest's global set-up. */
export async function setup(project) {
  if (!programs) {
    const missing = "PostgreSQL is not installed (apt-get install postgresql)";
    if (process.env.CI === "true") throw new Error(`${missing}, and CI has to run its tests.`);
    return console.warn(`${missing}, so its store suite and the tests of several processes are skipped.`);
  }
  const cluster = await startCluster();
  project.provide("postgres", cluster.url);
  return cluster.remove;
}
