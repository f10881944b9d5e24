import { openDatabase, type Database } from "./database.ts";
import { Keys } from "./keys.ts";
import { Log } from "./log.ts";

export interface Store {
  readonly database: Database;
  readonly log: Log;
  readonly keys: Keys;
}

export async function openStore(file: string): Promise<Store> {
  const database = await openDatabase(file);
  return { database, log: new Log(database), keys: new Keys(database) };
}
