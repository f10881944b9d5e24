import { CompiledQuery, type Insertable } from "kysely";
import type { Database, Tables } from "./database.ts";

const ROWS_PER_INSERT = 200;

const statements = new Map<string, string>();

function statementFor(table: string, columns: readonly string[], count: number): string {
  const row = (first: number) => `(${columns.map((_, column) => `$${first + column}`).join()})`;
  const rows = Array.from({ length: count }, (_, index) => row(1 + index * columns.length));
  return `insert into ${table} ("${columns.join('","')}") values ${rows.join()} on conflict do nothing`;
}

/** Gives how many were new. Every command comes through here, and a query builder would double its cost. */
export async function insertRows<Table extends keyof Tables>(
  database: Database,
  table: Table,
  rows: readonly Insertable<Tables[Table]>[],
): Promise<number> {
  const columns = Object.keys(rows[0] ?? {}) as (keyof Insertable<Tables[Table]> & string)[];
  let inserted = 0;
  for (let from = 0; from < rows.length; from += ROWS_PER_INSERT) {
    const some = rows.slice(from, from + ROWS_PER_INSERT);
    const key = `${table} ${columns.join()} ${some.length}`;
    const text = statements.get(key) ?? statementFor(table, columns, some.length);
    statements.set(key, text);
    const values = some.flatMap((row) => columns.map((column) => row[column]));
    inserted += Number((await database.executeQuery(CompiledQuery.raw(text, values))).numAffectedRows);
  }
  return inserted;
}
