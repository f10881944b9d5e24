import { Kysely, Migrator, SqliteDialect, type Generated } from "kysely";
import Sqlite from "libsql";
import { refuse } from "../../kernel/refusal.ts";
import { migrations } from "./migrations.ts";

export interface Tables {
  campaigns: { id: string; name: string; game: string; invite: string; founded: string };
  /** One row a command: its events, and its id as a receipt. */
  commits: {
    campaign: string;
    version: number;
    seat: string;
    command: string;
    at: string;
    format: number;
    events: string;
  };
  /** One row for each different reading of an entry. Posts live here and nowhere else. */
  journal: {
    row: Generated<number>;
    campaign: string;
    version: number;
    position: number;
    reader: string;
    id: string;
    origin: number;
    lasting: number;
    struck: Generated<number>;
    entry: string;
    words: string;
    about: string;
    kind: string;
    scene: string;
  };
  /** The journal's row that a seat has read up to. */
  bookmarks: { campaign: string; seat: string; row: number; entry: string };
  jobs: { id: string; campaign: string; due: number; attempts: number; work: string };
  receivers: {
    id: string;
    campaign: string;
    seat: string;
    url: string;
    added: number;
    device: string | null;
    problem: string | null;
  };
  proofs: { campaign: string; version: number; id: string; proof: string };
  secrets: { name: string; value: string };
  snapshots: { campaign: string; version: number; shape: number; state: string };
  tokens: { hash: string; campaign: string; seat: string };
}

export type Database = Kysely<Tables>;

export async function openDatabase(file: string): Promise<Database> {
  const sqlite = new Sqlite(file);
  // FULL syncs the log at every commit: acknowledged means on disk, even in a power cut.
  sqlite.exec("pragma busy_timeout = 5000; pragma journal_mode = wal; pragma synchronous = full");
  // A deleted post is overwritten, and not left in a free page.
  sqlite.exec("pragma secure_delete = on");
  const database = new Kysely<Tables>({ dialect: new SqliteDialect({ database: sqlite }) });

  const migrator = new Migrator({ db: database, provider: { getMigrations: () => Promise.resolve(migrations) } });
  const { error } = await migrator.migrateToLatest();
  if (error === undefined) return database;
  await database.destroy();
  if (error instanceof Error && error.message.startsWith("corrupted migrations")) {
    refuse("newer-format", `${file} was saved by a newer version of Realms, so update Realms to open it.`);
  }
  throw error as Error;
}
