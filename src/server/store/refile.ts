import { sql } from "kysely";
import type { Entry } from "../../kit/entries.ts";
import type { Database } from "./database.ts";
import { filedWords } from "./words.ts";

const ROWS_AT_ONCE = 100;

/** Files every story's words as a new entry's would be, a few rows at a time. */
export async function refile(database: Database): Promise<void> {
  const journal = database.selectFrom("journal").select(["row", "entry", "words"]).orderBy("row");
  for (let after: number | undefined = 0; after !== undefined;) {
    const rows: { row: number; entry: string; words: string }[] = await journal
      .where("row", ">", after)
      .limit(sql.lit(ROWS_AT_ONCE))
      .execute();
    for (const { row, entry, words: before } of rows) {
      const words = filedWords(JSON.parse(entry) as Entry);
      if (words !== before) await database.updateTable("journal").set({ words }).where("row", "=", row).execute();
    }
    after = rows.at(-1)?.row;
  }
}
