import { CompiledQuery, type Insertable } from "kysely";
import type { Database, Tables } from "./database.ts";

const ROWS_PER_INSERT = 200;

const statements = new Map<string, string>();

function statementFor(table: string, columns: readonly string[], count: number): string {
  const row = (first: number) => `(${columns.map((_, column) => `$${first + column}`).join()})`;
  const rows = Array.from({ length: count }, (_, index) => row(1 + index * columns.length));
  return `insert into ${table} ("${columns.join('","')}") values ${rows.join()} on conflict do nothing`;
}

/** Passes over rows that are there already. Every command comes through here, and a query builder would double its cost. */
export async function insertRows<Table extends keyof Tables>(
  database: Database,
  table: Table,
  rows: readonly Insertable<Tables[Table]>[],
  returning = "",
): Promise<Partial<Insertable<Tables[Table]>>[]> {
  type Row = Insertable<Tables[Table]>;
  const columns = Object.keys(rows[0] ?? {}) as (keyof Row & string)[];
  const returned: Partial<Row>[] = [];
  for (let from = 0; from < rows.length; from += ROWS_PER_INSERT) {
    const some = rows.slice(from, from + ROWS_PER_INSERT);
    const key = `${table} ${columns.join()} ${some.length}`;
    const text = statements.get(key) ?? statementFor(table, columns, some.length);
    statements.set(key, text);
    const values = some.flatMap((row) => columns.map((column) => row[column]));
    const query = CompiledQuery.raw(returning ? `${text} returning ${returning}` : text, values);
    returned.push(...(await database.executeQuery<Partial<Row>>(query)).rows);
  }
  return returned;
}

/** Gives the commits that were written: those whose version and id were both still free. */
export async function insertNew(database: Database, commits: readonly Tables["commits"][]) {
  const keyOf = ({ campaign, version, seat, command }: Partial<Tables["commits"]>) =>
    [campaign, version, seat, command].join();
  const written = new Set(
    (await insertRows(database, "commits", commits, "campaign, version, seat, command")).map(keyOf),
  );
  return new Set(commits.filter((commit) => written.delete(keyOf(commit))));
}
