import { sql } from "kysely";
import { existsSync, statSync, writeFileSync } from "node:fs";
import type { Engine } from "./database.ts";
import { copyFile, examine } from "./files.ts";
import { isDamage } from "./outages.ts";
import { SqliteThread } from "./sqlite-thread.ts";

const nothing = () => Promise.resolve();

/** Without `durable` it is for filling a file that nothing else uses yet. */
export function openSqlite(file: string, durable = true): Engine {
  const pragmas = [
    // FULL syncs the log at every commit: acknowledged means on disk, even in a power cut. A Mac needs `fullfsync` for it.
    ...(durable ? ["journal_mode = wal", "synchronous = full", "fullfsync = on"] : ["synchronous = off"]),
    // A deleted post is overwritten, and not left in a free page.
    "secure_delete = on",
    // Every command waits for a checkpoint. The usual 1,000 pages take 10 ms, and these 3.
    "wal_autocheckpoint = 200",
  ];
  if (!existsSync(file)) writeFileSync(file, "", { flag: "a", mode: 0o600 });
  const thread = new SqliteThread({ file, pragmas });
  const { database } = thread;
  const inode = () => statSync(file, { throwIfNoEntry: false })?.ino;
  const first = inode();
  return {
    dialect: "sqlite",
    name: file,
    database,
    patient: database,
    alone: true,
    writers: 1,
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
      if (inode() !== first) throw Object.assign(new Error(`${file} has been moved or deleted.`), { code: "DB_MOVED" });
    },
    scrub: () => thread.order("scrub"),
    async damage() {
      const { damage, badIndex } = await examine(file);
      if (damage !== undefined || !badIndex) return damage;
      try {
        await sql`insert into journal_words (journal_words) values ('rebuild')`.execute(database);
        return undefined;
      } catch (error) {
        if (isDamage(error)) return (error as Error).message;
        throw error;
      }
    },
    copyTo: (copy) => copyFile(file, copy),
    close: () => thread.destroy(),
  };
}
