import { type Kysely, sql } from "kysely";
import type { Database, Engine } from "./database.ts";
import { formatOf, migrate } from "./migrate.ts";
import { migrations } from "./migrations.ts";
import { openSqlite } from "./sqlite.ts";

// Between PostgreSQL and a SQLite file. Tables are found by asking, so that this also works before a migration.

const ROWS_AT_ONCE = 100;

type Row = Record<string, unknown>;

async function tablesOf({ database }: Engine): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`select name from sqlite_master where type = 'table'`.execute(database);
  return rows.map(({ name }) => name).filter((name) => !/^(journal_words|realms_format|sqlite_)/.test(name));
}

async function insert(database: Database, table: string, rows: readonly Row[]): Promise<void> {
  const plain = (value: unknown) => (value instanceof Uint8Array ? Buffer.from(value) : value);
  const values = rows.map((row) => Object.fromEntries(Object.entries(row).map(([key, value]) => [key, plain(value)])));
  await (database as unknown as Kysely<Record<string, Row>>).insertInto(table).values(values).execute();
}

export async function copyFromPostgres(postgres: Database, file: string): Promise<void> {
  const copy = openSqlite(file, false);
  const atOneMoment = postgres.transaction().setIsolationLevel("repeatable read");
  try {
    await atOneMoment.execute(async (database) => {
      await migrate(copy, { steps: migrations.slice(0, await formatOf({ dialect: "postgres", database })) });
      for (const table of await tablesOf(copy)) {
        await sql`declare copying cursor for select * from ${sql.table(table)}`.execute(database);
        const next = async () => (await sql<Row>`fetch ${sql.lit(ROWS_AT_ONCE)} from copying`.execute(database)).rows;
        for (let rows; (rows = await next()).length > 0;) await insert(copy.database, table, rows);
        await sql`close copying`.execute(database);
      }
    });
  } finally {
    await copy.close();
  }
}

/** Replaces everything, or nothing. Both have had the same migrations. */
export async function copyToPostgres(copy: Engine, postgres: Database): Promise<void> {
  await postgres.transaction().execute(async (database) => {
    for (const table of await tablesOf(copy)) {
      await sql`truncate ${sql.table(table)}`.execute(database);
      for (let after = 0; ;) {
        const { rows } = await sql<Row & { place: number }>`
          select rowid as place, * from ${sql.table(table)} where rowid > ${sql.lit(after)}
          order by rowid limit ${sql.lit(ROWS_AT_ONCE)}`.execute(copy.database);
        if (rows.length === 0) break;
        await insert(
          database,
          table,
          rows.map(({ place, ...row }) => row),
        );
        after = rows.at(-1)?.place ?? 0;
      }
    }
    await sql`select setval(pg_get_serial_sequence('journal', 'row'), max("row")) from journal`.execute(database);
  });
}
