import { CompiledQuery } from "kysely";
import type { Event } from "../../campaign/engine/events.ts";
import type { State } from "../../campaign/engine/state.ts";
import { upgraded } from "../../campaign/engine/upgrades.ts";
import { type Refusal, refuseIf } from "../../kit/refusal.ts";
import type { Database, Engine, Tables } from "./database.ts";
import { isLockTimeout, outageOf } from "./outages.ts";
import { type Lane, snapshotAt } from "./snapshots.ts";
import { type Commit, write, type Written } from "./write.ts";

interface Waiting {
  readonly commit: Commit;
  readonly resolve: (written: Written | undefined) => void;
  readonly reject: (error: unknown) => void;
}

/** Where a campaign stands in the database. */
export interface Head {
  readonly bytes: number;
  readonly version: number;
  readonly status: Tables["campaigns"]["status"];
  /** The version that a command made, if the seat has sent it before. */
  readonly receipt: number | null;
}

const HEAD = `select version, bytes, (select status from campaigns where id = $1) as status,
    (select version from commits where campaign = $1 and seat = $2 and command = $3) as receipt
  from commits where campaign = $1 order by version desc limit 1`;

/** Each campaign's history. */
export class Log {
  private readonly engine: Engine;
  private readonly database: Database;
  private waiting: Waiting[] = [];

  private due = false;
  /** When each batch that is being written was begun. */
  private readonly underWay = new Set<{ readonly since: number }>();
  /** While it is set, every commit is refused with it. */
  closed: Refusal | undefined;
  /** Called once a commit that may have added jobs is on disk. */
  onJobs: (() => void) | undefined;

  constructor(engine: Engine) {
    this.engine = engine;
    this.database = engine.database;
  }

  /**
   * Answers once the commit is on disk, and with nothing if its version was taken first. Commits that arrive together
   * share a transaction, because the sync is most of the cost.
   */
  append(commit: Commit): Promise<Written | undefined> {
    this.flushSoon();
    return new Promise((resolve, reject) => this.waiting.push({ commit, resolve, reject }));
  }

  /** How long the oldest write has been waiting for the database, in milliseconds. */
  get stalled(): number {
    return Math.max(0, ...[...this.underWay].map(({ since }) => performance.now() - since));
  }

  private flushSoon(): void {
    if (this.due || this.underWay.size >= this.engine.writers) return;
    this.due = true;
    setImmediate(() => void this.flush());
  }

  private async flush(): Promise<void> {
    const batch = { since: performance.now() };
    this.underWay.add(batch);
    this.due = false;
    // In one order everywhere, so that two processes cannot each wait for the other's campaign.
    await this.write(this.waiting.splice(0).sort((a, b) => compare(a.commit.campaign, b.commit.campaign)));
    this.underWay.delete(batch);
    if (this.waiting.length > 0) this.flushSoon();
  }

  private async write(batch: readonly Waiting[]): Promise<void> {
    let written: Map<Commit, Written>;
    try {
      refuseIf(this.closed);
      this.engine.checkInPlace();
      written = await this.database.transaction().execute(async (transaction) => {
        const taken = await write(
          transaction,
          batch.map(({ commit }) => commit),
        );
        const signals = [...taken].map(([{ campaign }, { jobs }]) => ({ type: "changed", campaign, jobs }) as const);
        await this.engine.signal(transaction, signals);
        return taken;
      });
    } catch (error) {
      // One table's bad commit, or its lock, must not fail the others'.
      if (batch.length > 1 && (isLockTimeout(error) || !outageOf(error)))
        await Promise.all(batch.map((one) => this.write([one])));
      else for (const { reject } of batch) reject(error);
      return;
    }
    const commits = [...written.keys()];
    if (commits.some(({ revisions }) => revisions.some(({ deleted }) => deleted))) this.engine.scrub();
    for (const { commit, resolve } of batch) resolve(written.get(commit));
    if ([...written.values()].some(({ jobs }) => jobs)) this.onJobs?.();
  }

  async head(campaign: string, seat = "", command = ""): Promise<Head | undefined> {
    return (await this.database.executeQuery<Head>(CompiledQuery.raw(HEAD, [campaign, seat, command]))).rows[0];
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

  snapshot(campaign: string, upTo: number, only?: Lane): Promise<State> {
    return snapshotAt(this.database, campaign, upTo, only);
  }
}

const compare = (a: string, b: string) => Number(a > b) - Number(a < b);
