import { sql } from "kysely";
import { existsSync, statSync } from "node:fs";
import { copyFile, mkdir, open, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";

import { refuse, Refused } from "../../kit/refusal.ts";
import { Backups, fromFile } from "./backups.ts";
import { copyToPostgres } from "./copy.ts";
import type { Engine } from "./database.ts";
import { lock } from "./files.ts";
import { holdFolder, noteDatabase } from "./folder.ts";
import { checkNotNewer, formatOf, migrate } from "./migrate.ts";
import { outageOf } from "./outages.ts";
import { openSqlite } from "./sqlite.ts";
import { openEngine } from "./store.ts";
import { databaseFile, type Whereabouts } from "./whereabouts.ts";

const NO_BACKUP =
  "That file is damaged, or is no backup. A backup’s name ends in .db. For one campaign’s zip, use Import a campaign.";

const inUse = () => refuse("in-use", "A Realms server is using this database, so stop it first.");

/** Checks a copy of a backup, and brings it up to date. */
async function prepared(file: string, name: string): Promise<Engine> {
  let copy: Engine | undefined;
  try {
    copy = openSqlite(file, false);
    const [format, damage] = [await formatOf(copy), await copy.damage()];
    if (damage !== undefined || format === 0) throw new Error(damage);
    checkNotNewer(name, format);
    await migrate(copy);
    // Seeds that were promised before the backup may have been revealed since.
    await copy.database.deleteFrom("secrets").where("name", "=", "dice").execute();
    return copy;
  } catch (error) {
    await copy?.close();
    if (error instanceof Refused || outageOf(error)) throw error;
    return refuse("damaged", `${name} is damaged, or is no backup (${(error as Error).message}); choose another.`);
  }
}

/** Takes a file that the host has sent in among the backups, if it can be restored. It gives the new file. */
export async function takeIn(backups: Backups, file: string): Promise<string> {
  const copy = await prepared(file, "That file").catch((error: unknown) => {
    if (!(error instanceof Refused) || error.code !== "damaged") throw error;
    return refuse("damaged", NO_BACKUP);
  });
  await copy.close();
  return backups.make(fromFile(file), "uploaded");
}

async function replaceFile(file: string, copy: string, aside: string): Promise<string | undefined> {
  const existed = existsSync(file);
  // Another command may have it open. Trying an empty one would throw its log away.
  if (existed && statSync(file).size > 0) (lock(file) ?? inUse())();
  const written = await open(copy, "r+");
  await written.sync().finally(() => written.close());
  await mkdir(dirname(aside), { recursive: true, mode: 0o700 });
  const moved: string[] = [];
  try {
    for (const part of ["", "-wal", "-shm"].filter((each) => existsSync(file + each))) {
      await rename(file + part, aside + part);
      moved.push(part);
    }
    await rename(copy, file);
  } catch (error) {
    // On Windows a virus scanner can hold either file.
    for (const part of moved) await rename(aside + part, file + part);
    throw error;
  }
  return existed ? aside : undefined;
}

async function replaceInPostgres(where: Whereabouts, copy: Engine, backups: Backups): Promise<string | undefined> {
  const engine = await openEngine(where);
  try {
    const { rows } = await sql`select 1 from pg_stat_activity
      where datname = current_database() and query = 'listen realms'`.execute(engine.database);
    if (rows.length > 0) inUse();
    const format = await formatOf(engine);
    checkNotNewer(engine.name, format);
    const aside = format > 0 ? await backups.make(engine, "before-restore") : undefined;
    await migrate(engine);
    await copyToPostgres(copy, engine.patient);
    noteDatabase(where);
    return aside;
  } finally {
    await engine.close();
  }
}

/** Puts a backup in the database's place, and gives the file in which what was there is kept. */
export async function restore(where: Whereabouts, backup: string): Promise<string | undefined> {
  const backups = new Backups(where.data);
  const file = join(where.data, "restoring.db");
  const clear = () => Promise.all(["", "-wal", "-shm"].map((part) => rm(file + part, { force: true })));
  const release = holdFolder(where.data);
  try {
    await clear();
    await copyFile(backup, file);
    // The database of a server that was killed has its latest play in the log beside it.
    if (existsSync(`${backup}-wal`)) await copyFile(`${backup}-wal`, `${file}-wal`);
    const copy = await prepared(file, backup);
    try {
      if (where.databaseUrl !== undefined) return await replaceInPostgres(where, copy, backups);
    } finally {
      await copy.close();
    }
    return await replaceFile(databaseFile(where), file, backups.fileFor("before-restore"));
  } finally {
    await clear();
    release();
  }
}
