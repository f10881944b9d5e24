import { existsSync } from "node:fs";
import { copyFile, mkdir, open, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { sql } from "kysely";
import Sqlite from "libsql";
import { refuse, Refused } from "../../kernel/refusal.ts";
import { Backups } from "./backups.ts";
import { copyToPostgres } from "./copy.ts";
import type { Engine } from "./database.ts";
import { checkNotNewer, formatOf, migrate } from "./migrate.ts";
import { outageOf } from "./outages.ts";
import { openSqlite } from "./sqlite.ts";
import { databaseFile, openEngine, type Whereabouts } from "./store.ts";

const inUse = () => refuse("in-use", "A Realms server is using this database, so stop it first.");

/** Checks a copy of a backup, and brings it up to date. */
async function prepared(file: string, name: string): Promise<Engine> {
  let copy: Engine | undefined;
  try {
    copy = openSqlite(file, false);
    // The SQLite in libsql reports a sound search index as damaged once a post in it has been edited.
    await sql`insert into journal_words (journal_words) values ('rebuild')`.execute(copy.database);
    const { rows } = await sql<{ quick_check: string }>`pragma quick_check`.execute(copy.database);
    const format = await formatOf(copy);
    if (rows[0]?.quick_check !== "ok" || format === 0) throw new Error(rows[0]?.quick_check);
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

/** Every connection to a SQLite file in WAL mode holds a shared lock on it. */
function checkUnused(file: string): void {
  const sqlite = new Sqlite(file);
  try {
    sqlite.exec("pragma locking_mode = exclusive; begin exclusive; commit");
  } catch (error) {
    // A damaged database is why most people restore.
    if ((error as { code?: string }).code === "SQLITE_BUSY") inUse();
  } finally {
    sqlite.close();
  }
}

async function replaceFile(file: string, copy: string, aside: string): Promise<string | undefined> {
  const existed = existsSync(file);
  if (existed) checkUnused(file);
  const written = await open(copy, "r+");
  await written.sync().finally(() => written.close());
  await mkdir(dirname(aside), { recursive: true, mode: 0o700 });
  for (const part of ["", "-wal", "-shm"]) if (existsSync(file + part)) await rename(file + part, aside + part);
  await rename(copy, file);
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
    await copyToPostgres(copy, engine.database);
    return aside;
  } finally {
    await engine.close();
  }
}

/** Puts a backup in the database's place, and gives the file in which what was there is kept. */
export async function restore(where: Whereabouts, backup: string): Promise<string | undefined> {
  const backups = new Backups(where.data);
  const file = join(where.data, "restoring.db");
  await mkdir(where.data, { recursive: true, mode: 0o700 });
  await copyFile(backup, file);
  try {
    const copy = await prepared(file, backup);
    try {
      if (where.databaseUrl !== undefined) return await replaceInPostgres(where, copy, backups);
    } finally {
      await copy.close();
    }
    return await replaceFile(databaseFile(where), file, backups.fileFor("before-restore"));
  } finally {
    await rm(file, { force: true });
  }
}
