import { mkdirSync } from "node:fs";
import { Backups } from "./backups.ts";
import { Campaigns } from "./campaigns.ts";
import type { Database, Engine } from "./database.ts";
import { checkNotLost } from "./folder.ts";
import { Jobs } from "./jobs.ts";
import { Keys } from "./keys.ts";
import { Log } from "./log.ts";
import { migrate } from "./migrate.ts";
import type { Migration } from "./migrations.ts";
import { Receivers } from "./receivers.ts";
import { openSqlite } from "./sqlite.ts";
import { databaseFile, type Whereabouts } from "./whereabouts.ts";

export interface Store {
  readonly engine: Engine;
  readonly database: Database;
  readonly log: Log;
  readonly keys: Keys;
  readonly campaigns: Campaigns;
  readonly jobs: Jobs;
  readonly receivers: Receivers;
}

export async function openEngine(where: Whereabouts): Promise<Engine> {
  mkdirSync(where.data, { recursive: true, mode: 0o700 });
  if (where.databaseUrl !== undefined) return (await import("./postgres.ts")).openPostgres(where.databaseUrl);
  await checkNotLost(where);
  return openSqlite(databaseFile(where));
}

export async function openStore(where: Whereabouts, steps?: readonly Migration[]): Promise<Store> {
  const engine = await openEngine(where);
  try {
    await migrate(engine, { steps, backUp: () => new Backups(where.data).make(engine, "before-upgrade") });
  } catch (error) {
    await engine.close();
    throw error;
  }
  const { database } = engine;
  return {
    engine,
    database,
    log: new Log(engine),
    keys: new Keys(engine),
    campaigns: new Campaigns(engine),
    jobs: new Jobs(database),
    receivers: new Receivers(database),
  };
}
