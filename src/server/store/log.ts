import { sql } from "kysely";
import type { Event } from "../../campaign/events.ts";
import type { State } from "../../campaign/state.ts";
import { STATE_SHAPE, upgraded } from "../../campaign/upgrades.ts";
import type { Database } from "./database.ts";
import { addsJobs, write, type Commit } from "./write.ts";

interface Waiting {
  readonly commit: Commit;
  readonly resolve: (written: boolean) => void;
  readonly reject: (error: unknown) => void;
}

/** Each campaign's history. */
export class Log {
  private readonly database: Database;
  private waiting: Waiting[] = [];
  /** Called once a commit that may have added jobs is on disk. */
  onJobs: (() => void) | undefined;

  constructor(database: Database) {
    this.database = database;
  }

  /**
   * True once the commit is on disk, and false if its version was taken first. Commits that arrive together share a
   * transaction, because the sync is most of the cost.
   */
  append(commit: Commit): Promise<boolean> {
    if (this.waiting.length === 0) setImmediate(() => void this.flush());
    return new Promise((resolve, reject) => this.waiting.push({ commit, resolve, reject }));
  }

  private async flush(): Promise<void> {
    const batch = this.waiting;
    this.waiting = [];
    const written = new Set<Commit>();
    try {
      await this.database.transaction().execute(async (transaction) => {
        for (const { commit } of batch) if (await write(transaction, commit)) written.add(commit);
      });
    } catch (error) {
      for (const { reject } of batch) reject(error);
      return;
    }
    // The write-ahead log still holds a deleted post's words. If it cannot be emptied now, later commits overwrite it.
    if ([...written].some(({ revisions }) => revisions.some(({ deleted }) => deleted))) {
      await sql`pragma wal_checkpoint(truncate)`.execute(this.database).catch(() => undefined);
    }
    for (const { commit, resolve } of batch) resolve(written.has(commit));
    if ([...written].some(addsJobs)) this.onJobs?.();
  }

  /** The version that a command made, if the seat has sent it before. */
  async receipt(campaign: string, seat: string, command: string): Promise<number | undefined> {
    const row = await this.database
      .selectFrom("commits")
      .select("version")
      .where((is) => is.and({ campaign, seat, command }))
      .executeTakeFirst();
    return row?.version;
  }

  async commits(
    campaign: string,
    after: number,
    upTo: number,
  ): Promise<{ version: number; events: readonly Event[] }[]> {
    const rows = await this.database
      .selectFrom("commits")
      .select(["version", "format", "events"])
      .where("campaign", "=", campaign)
      .where((is) => is.between("version", after + 1, upTo))
      .orderBy("version")
      .execute();
    return rows.map(({ version, format, events }) => ({
      version,
      events: upgraded(format, JSON.parse(events) as unknown[]),
    }));
  }

  /** The newest snapshot at or before a version. */
  async snapshot(campaign: string, upTo: number): Promise<State | undefined> {
    const row = await this.database
      .selectFrom("snapshots")
      .select("state")
      .where((is) => is.and({ campaign, shape: STATE_SHAPE }))
      .where("version", "<=", upTo)
      .orderBy("version", "desc")
      .limit(1)
      .executeTakeFirst();
    return row && (JSON.parse(row.state) as State);
  }
}
