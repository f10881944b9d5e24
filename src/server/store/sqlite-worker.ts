import { DatabaseSync, type StatementSyncInstance } from "@photostructure/sqlite";
import { parentPort, workerData } from "node:worker_threads";

// One connection, on a thread of its own. No table waits while it syncs, and the file is truly closed when the thread
// ends, which the driver's own `close` leaves to the garbage collector.

export interface Opening {
  readonly file: string;
  readonly pragmas: readonly string[];
}

export type Order = { readonly sql: string; readonly parameters: readonly unknown[] } | "scrub" | "close";

export type Result =
  | { readonly rows: unknown[]; readonly changes?: number }
  | { readonly fault: { readonly code?: string; readonly message: string } };

const MOST_STATEMENTS = 300;
const PATIENCE = 5_000;
/** How long after a write the log is emptied, so that the one file which people think to copy is soon whole. */
const SETTLE_AFTER = 2_000;

const { file, pragmas } = workerData as Opening;
const statements = new Map<string, { statement: StatementSyncInstance; reads: boolean }>();
let connection: InstanceType<typeof DatabaseSync> | undefined;
let settling: NodeJS.Timeout | undefined;

function connected() {
  if (connection) return connection;
  const sqlite = new DatabaseSync(file, { timeout: PATIENCE });
  for (const pragma of pragmas) sqlite.exec(`pragma ${pragma}`);
  return (connection = sqlite);
}

/** Says whether it could. It waits for nobody, because a backup reads for a long time. */
function emptyLog(): boolean {
  if (!connection || connection.isTransaction) return !connection;
  connection.exec("pragma busy_timeout = 0");
  try {
    return (connection.prepare("pragma wal_checkpoint(truncate)").get() as { busy: number }).busy === 0;
  } catch {
    return false;
  } finally {
    connection.exec(`pragma busy_timeout = ${PATIENCE}`);
  }
}

function settleSoon(): void {
  settling = settling?.refresh() ?? setTimeout(() => emptyLog() || settleSoon(), SETTLE_AFTER);
}

/** Preparing a statement costs more than running it. */
function prepared(sql: string) {
  if (statements.size > MOST_STATEMENTS) statements.clear();
  // `$1` is how SQL for both databases is written.
  const statement = connected().prepare(sql.replace(/\$(?=\d)/g, "?"));
  const made = { statement, reads: statement.columns().length > 0 };
  statements.set(sql, made);
  return made;
}

/** The driver gives no code for a statement that returns rows, but SQLite's own words tell it. */
const WORDS = {
  SQLITE_FULL: /disk is full/,
  SQLITE_CORRUPT: /image is malformed|malformed database|^fts5: .*(corrupt|missing row)/,
  SQLITE_NOTADB: /file is not a database/,
  SQLITE_IOERR: /disk I\/O error/,
  SQLITE_BUSY: /database is locked/,
  SQLITE_READONLY: /readonly database/,
  SQLITE_CANTOPEN: /unable to open/,
};

const codeFor = (message: string) => Object.entries(WORDS).find(([, words]) => words.test(message))?.[0];

function run(sql: string, parameters: readonly unknown[]): Result {
  // SQLite would cut the text short there. PostgreSQL refuses it, with this code.
  if (parameters.some((each) => typeof each === "string" && each.includes("\0")))
    return { fault: { code: "22021", message: "A text holds a NUL." } };
  try {
    // A full disk has rolled it back already.
    if (sql === "rollback" && !connected().isTransaction) return { rows: [] };
    const { statement, reads } = statements.get(sql) ?? prepared(sql);
    if (!reads || sql.startsWith("insert")) settleSoon();
    if (reads) return { rows: statement.all(...parameters) };
    return { rows: [], changes: statement.run(...parameters).changes };
  } catch (error) {
    const { message, sqliteCodeName: code = codeFor(message) } = error as Error & { sqliteCodeName?: string };
    return { fault: { code, message } };
  }
}

parentPort?.on("message", (order: Order) => {
  if (order === "scrub") {
    if (!emptyLog()) settleSoon();
  } else if (order === "close") {
    clearTimeout(settling);
    if (pragmas.length > 0) emptyLog();
    connection?.close();
    parentPort?.close();
  } else parentPort?.postMessage(run(order.sql, order.parameters));
});
