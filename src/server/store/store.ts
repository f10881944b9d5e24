import { openDatabase, type Database } from "./database.ts";
import { Jobs } from "./jobs.ts";
import { Keys } from "./keys.ts";
import { Log } from "./log.ts";
import { Receivers } from "./receivers.ts";

export interface Store {
  readonly database: Database;
  readonly log: Log;
  readonly keys: Keys;
  readonly jobs: Jobs;
  readonly receivers: Receivers;
}

export async function openStore(file: string): Promise<Store> {
  const database = await openDatabase(file);
  return {
    database,
    log: new Log(database),
    keys: new Keys(database),
    jobs: new Jobs(database),
    receivers: new Receivers(database),
  };
}
