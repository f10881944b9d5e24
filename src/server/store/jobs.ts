import type { Database } from "./database.ts";

export type Work =
  | { readonly type: "storyteller" }
  | { readonly type: "deadline"; readonly scene: string; readonly at: string }
  | { readonly type: "notice"; readonly receiver: string; readonly waits?: readonly string[]; readonly news?: string };

export interface Job {
  readonly id: string;
  readonly campaign: string;
  readonly attempts: number;
  /** When its lease runs out. */
  readonly due: number;
  readonly work: Work;
}

/** A job that is under way is due again after this, in case its process dies. */
const LEASE = 20_000;

export async function replaceJob(database: Database, id: string, campaign: string, due: string, work: Work) {
  const row = { campaign, due: Date.parse(due), attempts: 0, work: JSON.stringify(work) };
  await database
    .insertInto("jobs")
    .values({ id, ...row })
    .onConflict((conflict) => conflict.column("id").doUpdateSet(row))
    .execute();
}

export async function removeJob(database: Database, id: string): Promise<void> {
  await database.deleteFrom("jobs").where("id", "=", id).execute();
}

/** What the server has to do later. Times are in milliseconds. */
export class Jobs {
  private readonly database: Database;

  constructor(database: Database) {
    this.database = database;
  }

  /** Takes what is due, so that no other process does it too. */
  async claim(now: number, most: number): Promise<Job[]> {
    const due = this.database.selectFrom("jobs").select("id").where("due", "<=", now).orderBy("due").limit(most);
    const rows = await this.database
      .updateTable("jobs")
      .set((row) => ({ due: now + LEASE, attempts: row("attempts", "+", 1) }))
      .where("id", "in", due)
      .where("due", "<=", now)
      .returning(["id", "campaign", "attempts", "due", "work"])
      .execute();
    return rows.map((row) => ({ ...row, work: JSON.parse(row.work) as Work }));
  }

  async nextDue(): Promise<number | undefined> {
    return (await this.database.selectFrom("jobs").select("due").orderBy("due").limit(1).executeTakeFirst())?.due;
  }

  async postpone({ id }: Job, due: number): Promise<void> {
    await this.database.updateTable("jobs").set({ due }).where("id", "=", id).execute();
  }

  /** A row may have been replaced while it ran, and then it is not this job's to remove. */
  async finish({ id, due }: Job): Promise<void> {
    await this.database
      .deleteFrom("jobs")
      .where((is) => is.and({ id, due }))
      .where("attempts", ">", 0)
      .execute();
  }
}
