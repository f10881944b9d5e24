import type { Decided } from "../../campaign/decide.ts";
import { wordsOf } from "../../campaign/entries.ts";
import type { Event } from "../../campaign/events.ts";
import type { State } from "../../campaign/state.ts";
import { EVENT_FORMAT, STATE_SHAPE, upgraded } from "../../campaign/upgrades.ts";
import type { Database } from "./database.ts";

const SNAPSHOT_EVERY = 200;
const SNAPSHOTS_KEPT = 10;
const ROWS_PER_INSERT = 500;

/** One command, and all that is written with it. */
export interface Commit extends Decided {
  readonly campaign: string;
  readonly command: string;
  readonly at: string;
  /** For a new campaign. */
  readonly invite?: string;
  /** For a new seat. */
  readonly tokenHash?: string;
}

interface Waiting {
  readonly commit: Commit;
  readonly resolve: (written: boolean) => void;
  readonly reject: (error: unknown) => void;
}

/** Each campaign's history. */
export class Log {
  private readonly database: Database;
  private waiting: Waiting[] = [];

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
    try {
      const written = new Set<Commit>();
      await this.database.transaction().execute(async (transaction) => {
        for (const { commit } of batch) if (await write(transaction, commit)) written.add(commit);
      });
      for (const { commit, resolve } of batch) resolve(written.has(commit));
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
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

async function write(database: Database, commit: Commit): Promise<boolean> {
  const { campaign, seat, command, at, state, events, invite, tokenHash } = commit;
  const { version, table } = state;
  const { numInsertedOrUpdatedRows } = await database
    .insertInto("commits")
    .values({ campaign, version, seat, command, at, format: EVENT_FORMAT, events: JSON.stringify(events) })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  if (numInsertedOrUpdatedRows === 0n) return false;

  if (invite !== undefined) {
    const row = { id: campaign, name: table.name, game: table.game, invite, founded: at };
    await database.insertInto("campaigns").values(row).execute();
  }
  if (tokenHash !== undefined)
    await database.insertInto("tokens").values({ hash: tokenHash, campaign, seat }).execute();
  for (const event of events) await follow(database, campaign, event);
  await writeJournal(database, commit);
  if (version % SNAPSHOT_EVERY === 0 || events.some(({ type }) => type === "rewound")) await snapshot(database, commit);
  return true;
}

/** Keeps the other tables in step with the few events that bear on them. */
async function follow(database: Database, campaign: string, event: Event): Promise<void> {
  if (event.type === "renamed") {
    await database.updateTable("campaigns").set({ name: event.name }).where("id", "=", campaign).execute();
  } else if (event.type === "seat-removed") {
    await database
      .deleteFrom("tokens")
      .where((is) => is.and({ campaign, seat: event.seat }))
      .execute();
  } else if (event.type === "rewound") {
    const undone = database.updateTable("journal").set({ struck: 1 }).where("version", ">", event.to);
    await undone.where((is) => is.and({ campaign, lasting: 0 })).execute();
  }
}

async function writeJournal(database: Database, { campaign, state: { version }, journal }: Commit): Promise<void> {
  const rows = journal.flatMap(({ id, origin, lasting, about, byReader }, position) =>
    [...byReader].map(([reader, entry]) => {
      const text = { entry: JSON.stringify(entry), words: wordsOf(entry), about: about.join(" ") };
      return { campaign, version, position, reader, id, origin, lasting: Number(lasting), ...text };
    }),
  );
  for (let from = 0; from < rows.length; from += ROWS_PER_INSERT) {
    await database
      .insertInto("journal")
      .values(rows.slice(from, from + ROWS_PER_INSERT))
      .execute();
  }
}

async function snapshot(database: Database, { campaign, state }: Commit): Promise<void> {
  const row = { campaign, version: state.version, shape: STATE_SHAPE, state: JSON.stringify(state) };
  await database.insertInto("snapshots").values(row).execute();
  const own = database.selectFrom("snapshots").select("version").where("campaign", "=", campaign);
  const kept = own.orderBy("version", "desc").limit(SNAPSHOTS_KEPT);
  await database.deleteFrom("snapshots").where("campaign", "=", campaign).where("version", "not in", kept).execute();
}
