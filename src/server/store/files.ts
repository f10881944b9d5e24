import { DatabaseSync } from "@photostructure/sqlite";
import { sql } from "kysely";
import type { Database } from "./database.ts";
import { isDamage } from "./outages.ts";
import { SqliteThread } from "./sqlite-thread.ts";

// Work on whole SQLite files. Each has a connection of its own, so that play goes on.

async function reading<Result>(file: string, work: (database: Database) => Promise<Result>): Promise<Result> {
  const thread = new SqliteThread({ file, pragmas: [] });
  return work(thread.database).finally(() => thread.destroy());
}

export async function copyFile(file: string, to: string): Promise<void> {
  await reading(file, (database) => sql`vacuum into ${to}`.execute(database));
}

/** SQLite checks its own structure, and not what the rows hold. Snapshots are left out, being only a cache. */
const FAULTS = sql<{ fault: string }>`
  select quick_check as fault from pragma_quick_check where quick_check <> 'ok'
  union all select 'A command cannot be read.' from commits where not json_valid(events)
  union all select 'An entry cannot be read.' from journal where not json_valid(entry)
  limit 10`;

/** What is wrong with a file, if anything. The search index is told apart, because it can be made again. */
export async function examine(file: string): Promise<{ damage?: string; badIndex?: boolean }> {
  try {
    const { rows } = await reading(file, (database) => FAULTS.execute(database));
    const faults = rows.flatMap(({ fault }) => fault.split("\n")).filter((line) => !line.startsWith("***"));
    const isOfIndex = (fault: string) => /fts5/i.test(fault);
    return { damage: faults.find((fault) => !isOfIndex(fault)), badIndex: faults.some(isOfIndex) };
  } catch (error) {
    // A plain error is a table that is missing.
    if (isDamage(error) || (error as { code?: string }).code === "SQLITE_ERROR")
      return { damage: (error as Error).message };
    throw error;
  }
}

export const damageIn = async (file: string): Promise<string | undefined> => (await examine(file)).damage;

/** Locks a file against every other connection, and gives the function that lets it go, or nothing if one has it open. */
export function lock(file: string): (() => void) | undefined {
  const sqlite = new DatabaseSync(file);
  try {
    sqlite.exec("pragma locking_mode = exclusive; begin exclusive");
  } catch (error) {
    // A damaged file is in nobody's way.
    if ((error as { sqliteCodeName?: string }).sqliteCodeName === "SQLITE_BUSY") {
      sqlite.close();
      return undefined;
    }
  }
  return () => sqlite.close();
}
