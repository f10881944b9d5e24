import { setImmediate as breathe } from "node:timers/promises";
import { sql } from "kysely";
import type { CampaignFacts } from "../../campaign/protocol.ts";
import { refuse } from "../../kit/refusal.ts";
import type { Engine, Tables } from "./database.ts";
import { Pictures } from "./pictures.ts";

export const present = ["open", "archived"] as const;

const ROWS_AT_ONCE = 200;
/** An import that has taken this long was cut short. */
const LONGEST_IMPORT = 24 * 3_600_000;

/** The server's campaigns, as its host sees them. */
export class Campaigns {
  private readonly engine: Engine;

  constructor(engine: Engine) {
    this.engine = engine;
  }

  private get rows() {
    return this.engine.database.selectFrom("campaigns").where("status", "in", present);
  }

  called(id: string) {
    return this.rows.select(["game", "invite", "name"]).where("id", "=", id).executeTakeFirst();
  }

  async listed(): Promise<CampaignFacts[]> {
    const last = <Value>(column: string) =>
      sql<Value>`(select ${sql.ref(column)} from commits where campaign = campaigns.id order by version desc limit 1)`;
    const pictures = sql<number>`(select coalesce(sum(length(data)), 0) from tiles where campaign = campaigns.id)`;
    const rows = await this.rows
      .select(["id", "name", "game", "founded", "status", last<string>("at").as("played")])
      .select(sql<number>`${last("bytes")} + ${pictures}`.as("bytes"))
      .orderBy("founded", "desc")
      .execute();
    return rows.map(({ status, ...row }) => ({ ...row, archived: status === "archived" }));
  }

  async setStatus(id: string, status: Tables["campaigns"]["status"]): Promise<void> {
    const { database } = this.engine;
    const own = database.updateTable("campaigns").set({ status }).where("id", "=", id);
    const { numUpdatedRows } = await own.where("status", "in", present).executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n) refuse("not-found", "There is no such campaign.");
    await this.engine.signal(database, [{ type: "changed", campaign: id }]);
  }

  /** A little at a time, so that other tables play on. Its own row goes last, so a crash leaves it to `clearAway`. */
  async purge(campaign: string): Promise<void> {
    const { database } = this.engine;
    for (const table of ["tokens", "passphrases", "jobs", "receivers", "bookmarks", "snapshots", "uploads"] as const)
      await database.deleteFrom(table).where("campaign", "=", campaign).execute();
    await new Pictures(database).removeAll(campaign);
    const keys = { journal: "row", commits: "version", proofs: "version", pieces: "hash" };
    for (const [table, key] of Object.entries(keys)) {
      const own = sql`from ${sql.table(table)} where campaign = ${campaign}`;
      const some = sql`delete ${own} and ${sql.ref(key)} in (select ${sql.ref(key)} ${own} limit ${sql.lit(ROWS_AT_ONCE)})`;
      while ((await some.execute(database)).numAffectedRows) await breathe();
    }
    await database.deleteFrom("campaigns").where("id", "=", campaign).execute();
    this.engine.scrub();
  }

  /** Finishes deletions, and takes back imports, that a crash cut short. */
  async clearAway(now: Date): Promise<void> {
    const stale = new Date(now.getTime() - LONGEST_IMPORT).toISOString();
    const all = this.engine.database.selectFrom("campaigns").select(["id", "status", "founded"]);
    for (const { id, status, founded } of await all.where("status", "not in", present).execute())
      if (status === "leaving" || founded < stale) await this.purge(id);
  }
}
