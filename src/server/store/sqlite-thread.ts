import {
  CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";
import { Worker } from "node:worker_threads";
import { packaged } from "../../node/package.ts";
import type { Database, Tables } from "./database.ts";
import type { Opening, Order, Result } from "./sqlite-worker.ts";

/** Kysely's driver for a SQLite file that another thread holds. It is its own one connection. */
export class SqliteThread implements Driver, DatabaseConnection {
  readonly database: Database = new Kysely<Tables>({
    dialect: {
      createDriver: () => this,
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (database) => new SqliteIntrospector(database),
    },
  });
  private readonly worker: Worker;
  private readonly ended: Promise<unknown>;
  /** Results come back in the order asked. */
  private readonly askers: ((result: Result) => void)[] = [];
  /** The first has the connection. */
  private readonly queue: (() => void)[] = [];
  private gone: Result | undefined;

  constructor(workerData: Opening) {
    this.worker = new Worker(packaged("dist/server/store/sqlite-worker.js"), { workerData });
    this.worker.on("message", (result: Result) => this.askers.shift()?.(result));
    this.worker.on("error", ({ message }) => (this.gone = { fault: { message } }));
    this.ended = new Promise((resolve) => this.worker.once("exit", resolve)).then(() => {
      const gone = (this.gone ??= { fault: { code: "SQLITE_CANTOPEN", message: "The database is closed." } });
      for (const answer of this.askers.splice(0)) answer(gone);
    });
  }

  order(order: Order): void {
    this.worker.postMessage(order);
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    this.order({ sql, parameters });
    const result = this.gone ?? (await new Promise<Result>((resolve) => this.askers.push(resolve)));
    if ("fault" in result) throw Object.assign(new Error(result.fault.message), { code: result.fault.code });
    return { rows: result.rows as Row[], numAffectedRows: BigInt(result.changes ?? 0) };
  }

  async *streamQuery<Row>(query: CompiledQuery): AsyncIterableIterator<QueryResult<Row>> {
    yield await this.executeQuery<Row>(query);
  }

  init = () => Promise.resolve();

  async acquireConnection(): Promise<DatabaseConnection> {
    await new Promise<void>((resolve) => this.queue.push(resolve) === 1 && resolve());
    return this;
  }

  releaseConnection(): Promise<void> {
    this.queue.shift();
    this.queue[0]?.();
    return Promise.resolve();
  }

  // A transaction that read first could not wait for another process's lock.
  beginTransaction = () => this.say("begin immediate");
  commitTransaction = () => this.say("commit");
  rollbackTransaction = () => this.say("rollback");

  /** Waits for the work that is queued, and for the file to be let go. */
  async destroy(): Promise<void> {
    await this.acquireConnection();
    this.order("close");
    await this.ended;
    await this.releaseConnection();
  }

  private async say(sql: string): Promise<void> {
    await this.executeQuery(CompiledQuery.raw(sql));
  }
}
