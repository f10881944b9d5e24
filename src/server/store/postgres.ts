import { Kysely, PostgresDialect, sql } from "kysely";
import pg from "pg";
import { newId } from "../../node/secrets.ts";
import { copyFromPostgres } from "./copy.ts";
import type { Engine, Listener, Signal, Tables } from "./database.ts";

const CHANNEL = "realms";
const RECONNECT_AFTER = 500;

/** A process that stops in a transaction loses it, and those that it was holding up give way sooner still. */
const timeouts = {
  lock_timeout: 2_000,
  idle_in_transaction_session_timeout: 5_000,
  statement_timeout: 20_000,
  // For a database that has itself stopped answering.
  query_timeout: 25_000,
};

/** A lost connection fails its own query. Its `error` event would end the process. */
const ignore = () => undefined;

/** Keeps a connection listening, through any number of restarts, and gives the function that ends it. */
async function keepListening(config: pg.ClientConfig, self: string, listener: Listener): Promise<() => Promise<void>> {
  let [client, stopped] = [new pg.Client(config), false];
  let timer: NodeJS.Timeout | undefined;
  async function connect(): Promise<void> {
    client.on("error", ignore).on("notification", ({ payload = "" }) => {
      const { from, signal } = JSON.parse(payload) as { from: string; signal: Signal };
      if (from !== self) listener.hear(signal, from);
    });
    await client.connect();
    await client.query(`listen ${CHANNEL}`);
    client.once("end", reconnect);
  }
  function reconnect(): void {
    if (stopped) return;
    void client.end().catch(ignore);
    timer = setTimeout(() => {
      client = new pg.Client(config);
      connect().then(() => listener.resumed(), reconnect);
    }, RECONNECT_AFTER);
  }
  await connect();
  return () => {
    stopped = true;
    clearTimeout(timer);
    return client.end();
  };
}

export function openPostgres(url: string): Engine {
  const config = {
    connectionString: url,
    application_name: "realms",
    connectionTimeoutMillis: 5_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  };
  const types = new pg.TypeOverrides();
  for (const type of [pg.types.builtins.INT8, pg.types.builtins.NUMERIC]) types.setTypeParser(type, Number);
  const through = (more: pg.PoolConfig) => {
    const pool = new pg.Pool({ ...config, types, ...more });
    pool.on("error", ignore).on("connect", (each) => each.on("error", ignore));
    return new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  };
  const [database, patient] = [through({ ...timeouts, max: 9 }), through({ max: 1 })];
  const self = newId();
  let stopListening: (() => Promise<void>) | undefined;
  return {
    dialect: "postgres",
    name: "The database at DATABASE_URL",
    database,
    patient,
    alone: false,
    writers: 4,
    matching({ words, beginnings }) {
      const terms = [...words.map((word) => `'${word}'`), ...beginnings.map((word) => `'${word}':*`)];
      const condition = sql`array_to_tsvector(string_to_array(words, ' ')) @@ ${terms.join(" & ")}::tsquery`;
      return { source: sql`journal`, condition, row: "journal.row" };
    },
    async signal(transaction, signals) {
      const payloads = signals.map((signal) => JSON.stringify({ from: self, signal }));
      await sql`select pg_notify(${CHANNEL}, payload) from unnest(${payloads}::text[]) payload`.execute(transaction);
    },
    async listen(listener) {
      stopListening = await keepListening(config, self, listener);
    },
    checkInPlace: ignore,
    scrub: ignore,
    damage: () => Promise.resolve(undefined),
    copyTo: (file) => copyFromPostgres(patient, file),
    async close() {
      await stopListening?.();
      await Promise.all([database.destroy(), patient.destroy()]);
    },
  };
}
