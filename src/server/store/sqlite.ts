import { statSync } from "node:fs";
import { Kysely, sql, SqliteDialect } from "kysely";
import Sqlite from "libsql";
import AsyncSqlite from "libsql/promise";
import type { Engine, Tables } from "./database.ts";

const MOST_STATEMENTS = 300;

const nothing = () => Promise.resolve();

/** Preparing a statement costs more than running it. */
function keepingStatements(sqlite: Sqlite.Database) {
  const statements = new Map<string, Sqlite.Statement>();
  return {
    get inTransaction() {
      return sqlite.inTransaction;
    },
    prepare(text: string) {
      if (statements.size > MOST_STATEMENTS) statements.clear();
      // A transaction that read first could not wait for another process's lock.
      const statement = statements.get(text) ?? sqlite.prepare(text === "begin" ? "begin immediate" : text);
      statements.set(text, statement);
      return statement;
    },
    close() {
      statements.clear();
      sqlite.close();
    },
  };
}

/** Without `durable` it is for filling a file that nothing else uses yet. */
export function openSqlite(file: string, durable = true): Engine {
  const sqlite = new Sqlite(file);
  // FULL syncs the log at every commit: acknowledged means on disk, even in a power cut.
  const syncing = durable ? "journal_mode = wal; pragma synchronous = full" : "synchronous = off";
  // A deleted post is overwritten, and not left in a free page.
  sqlite.exec(`pragma busy_timeout = 5000; pragma ${syncing}; pragma secure_delete = on`);
  // Every table waits for a checkpoint. The usual 1,000 pages take 10 ms, and these 3.
  sqlite.exec("pragma wal_autocheckpoint = 200");
  const database = new Kysely<Tables>({ dialect: new SqliteDialect({ database: keepingStatements(sqlite) }) });
  const inode = () => statSync(file, { throwIfNoEntry: false })?.ino;
  const opened = inode();
  const scrub = () => sql`pragma wal_checkpoint(truncate)`.execute(database).then(nothing, nothing);
  return {
    dialect: "sqlite",
    name: file,
    database,
    matching({ words, beginnings }) {
      const terms = [...words.map((word) => `"${word}"`), ...beginnings.map((word) => `"${word}"*`)];
      // It walks the index in order and stops at a full page, however many entries match.
      const source = sql`journal_words cross join journal on journal.row = journal_words.rowid`;
      return { source, condition: sql`journal_words match ${terms.join(" ")}`, row: "journal_words.rowid" };
    },
    signal: nothing,
    listen: nothing,
    checkInPlace() {
      // SQLite would go on writing to a file that has been deleted.
      if (inode() !== opened)
        throw Object.assign(new Error(`${file} has been moved or deleted.`), { code: "DB_MOVED" });
    },
    scrub,
    async copyTo(copy) {
      // A connection of its own works on another thread, so play goes on.
      const reader = new AsyncSqlite(file, {}) as { exec(text: string): Promise<void>; close(): void };
      await reader.exec(`vacuum into '${copy.replaceAll("'", "''")}'`).finally(() => reader.close());
    },
    async close() {
      await scrub();
      await database.destroy();
    },
  };
}
