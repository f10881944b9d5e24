import { sql } from "kysely";
import type { Database } from "./database.ts";

const MOST_ROWS = 200;

const columns = {
  commits: { key: "version", text: "events" },
  journal: { key: "row", text: "entry" },
  proofs: { key: "version", text: "proof" },
} as const;

interface Page {
  readonly campaign: string;
  /** The last version to read. */
  readonly version: number;
  /** The last key of the page before. */
  readonly after: number;
  readonly bytes: number;
}

/** The key that ends a page of at most `bytes`, or of one larger row. A row may be of any size, so a count will not do. */
export async function lastOfPage(
  database: Database,
  table: keyof typeof columns,
  { campaign, version, after, bytes }: Page,
): Promise<number | undefined> {
  const { key, text } = columns[table];
  const rows = await database
    .selectFrom(table)
    .select([sql<number>`${sql.ref(key)}`.as("key"), sql<number>`octet_length(${sql.ref(text)})`.as("length")])
    .where("campaign", "=", campaign)
    .where("version", "<=", version)
    .where(key, ">", after)
    .orderBy(key)
    .limit(MOST_ROWS)
    .execute();
  let total = 0;
  return rows.filter(({ length }, index) => (total += length) <= bytes || index === 0).at(-1)?.key;
}
