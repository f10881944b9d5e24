import type { Decided } from "../../campaign/decide.ts";
import { kindOf, wordsOf, type Entry, type Revision } from "../../campaign/entries.ts";
import type { Event } from "../../campaign/events.ts";
import { EVENT_FORMAT, STATE_SHAPE } from "../../campaign/upgrades.ts";
import { proofId } from "../../dice/proof.ts";
import { newId } from "../../node/secrets.ts";
import type { Notice } from "../notices.ts";
import type { Database } from "./database.ts";
import { removeJob, replaceJob } from "./jobs.ts";
import { Receivers } from "./receivers.ts";

const SNAPSHOT_EVERY = 200;
const SNAPSHOTS_KEPT = 10;
const ROWS_PER_INSERT = 500;

/** One command, and all that is written with it. */
export interface Commit extends Decided {
  readonly campaign: string;
  readonly command: string;
  readonly at: string;
  readonly notices?: readonly Notice[];
  readonly computersTurn?: boolean;
  /** For a new campaign. */
  readonly invite?: string;
  /** For a new seat. */
  readonly tokenHash?: string;
}

export const addsJobs = ({ notices = [], computersTurn = false, events }: Commit): boolean =>
  computersTurn || notices.length > 0 || events.some(({ type }) => type === "deadline-set");

/** Inside a transaction. False if the commit's version was taken first. */
export async function write(database: Database, commit: Commit): Promise<boolean> {
  const { campaign, seat, command, at, state, events, invite, tokenHash, proof } = commit;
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
  if (proof)
    await database
      .insertInto("proofs")
      .values({ campaign, version, id: proofId(proof), proof: JSON.stringify(proof) })
      .execute();
  await writeJournal(database, commit);
  for (const revision of commit.revisions) await revise(database, revision);
  await addNotices(database, commit);
  if (commit.computersTurn) await replaceJob(database, `computer ${campaign}`, campaign, at, { type: "storyteller" });
  if (version % SNAPSHOT_EVERY === 0 || events.some(({ type }) => type === "rewound")) await snapshot(database, commit);
  return true;
}

/** Keeps the other tables in step with the few events that bear on them. */
async function follow(database: Database, campaign: string, event: Event): Promise<void> {
  if (event.type === "renamed") {
    await database.updateTable("campaigns").set({ name: event.name }).where("id", "=", campaign).execute();
  } else if (event.type === "seat-removed") {
    for (const table of ["tokens", "receivers", "bookmarks"] as const) {
      await database.deleteFrom(table).where("campaign", "=", campaign).where("seat", "=", event.seat).execute();
    }
  } else if (event.type === "rewound") {
    const undone = database.updateTable("journal").set({ struck: 1 }).where("version", ">", event.to);
    await undone.where((is) => is.and({ campaign, lasting: 0 })).execute();
  } else if (event.type === "deadline-set") {
    const { scene, deadline } = event;
    const id = `deadline ${campaign} ${scene}`;
    if (deadline) await replaceJob(database, id, campaign, deadline.at, { type: "deadline", scene, at: deadline.at });
    else await removeJob(database, id);
  }
}

const textOf = (entry: Entry) => ({ entry: JSON.stringify(entry), words: wordsOf(entry) });

async function writeJournal(database: Database, { campaign, state: { version }, journal }: Commit): Promise<void> {
  const rows = journal.flatMap(({ id, origin, lasting, about, byReader }, position) =>
    [...byReader].map(([reader, entry]) => {
      const filing = { about: about.join(" "), kind: kindOf(entry), scene: entry.thread ?? "" };
      return { campaign, version, position, reader, id, origin, lasting: Number(lasting), ...filing, ...textOf(entry) };
    }),
  );
  for (let from = 0; from < rows.length; from += ROWS_PER_INSERT) {
    await database
      .insertInto("journal")
      .values(rows.slice(from, from + ROWS_PER_INSERT))
      .execute();
  }
}

async function revise(database: Database, revision: Revision): Promise<void> {
  const readings = await database
    .selectFrom("journal")
    .select(["row", "entry"])
    .where("id", "=", revision.id)
    .execute();
  for (const { row, entry } of readings) {
    const revised = { ...(JSON.parse(entry) as Entry & { kind: "post" }), ...revision };
    await database.updateTable("journal").set(textOf(revised)).where("row", "=", row).execute();
  }
}

async function addNotices(database: Database, { campaign, at, notices = [] }: Commit): Promise<void> {
  for (const { seat, title, text } of notices) {
    for (const { id } of await new Receivers(database).of(campaign, seat)) {
      await replaceJob(database, newId(), campaign, at, { type: "notice", receiver: id, title, text });
    }
  }
}

async function snapshot(database: Database, { campaign, state }: Commit): Promise<void> {
  const row = { campaign, version: state.version, shape: STATE_SHAPE, state: JSON.stringify(state) };
  await database.insertInto("snapshots").values(row).execute();
  const own = database.selectFrom("snapshots").select("version").where("campaign", "=", campaign);
  const kept = own.orderBy("version", "desc").limit(SNAPSHOTS_KEPT);
  await database.deleteFrom("snapshots").where("campaign", "=", campaign).where("version", "not in", kept).execute();
}
