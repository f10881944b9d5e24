import type { Insertable } from "kysely";
import type { Decided } from "../../campaign/engine/decide.ts";
import type { Event } from "../../campaign/engine/events.ts";
import type { State } from "../../campaign/engine/state.ts";
import { EVENT_FORMAT } from "../../campaign/engine/upgrades.ts";
import type { Deadline } from "../../campaign/questions/state.ts";
import { EVERYONE, onceShared } from "../../campaign/story/journal.ts";
import { proofId } from "../../dice/proof.ts";
import { type Entry, kindOf, type Revision } from "../../kit/entries.ts";
import { SCREEN } from "../../kit/roles.ts";
import { newId, newSecret } from "../../node/secrets.ts";
import type { Notice } from "../jobs/notices.ts";
import type { Database, Tables } from "./database.ts";
import { removeJob, replaceJob } from "./jobs.ts";
import { Receivers } from "./receivers.ts";
import { insertNew, insertRows } from "./rows.ts";
import { filedWords } from "./words.ts";

/** One command, and all that is written with it. */
export interface Commit extends Decided {
  readonly campaign: string;
  readonly command: string;
  readonly at: string;
  /** The campaign's size before it. */
  readonly bytes: number;
  readonly notices?: readonly Notice[];
  readonly computersTurn?: boolean;
  /** For a new campaign. */
  readonly invite?: string;
  /** For a new seat. */
  readonly tokenHash?: string;
}

export interface Written {
  readonly bytes: number;
  /** It has left work for the job runner. */
  readonly jobs: boolean;
}

/** Inside a transaction. It leaves out any commit whose version was taken first. */
export async function write(database: Database, commits: readonly Commit[]): Promise<Map<Commit, Written>> {
  const all = commits.map((commit) => ({ commit, rows: rowsOf(commit) }));
  const fresh = await insertNew(
    database,
    all.map(({ rows }) => rows.commit),
  );
  const taken = all.filter(({ rows }) => fresh.has(rows.commit));
  for (const { commit } of taken) {
    await addKeys(database, commit);
    for (const event of commit.events) await follow(database, commit, event);
  }
  // All at once, because the search index is written out after each statement.
  for (const table of ["proofs", "journal"] as const)
    await insertRows(
      database,
      table,
      taken.flatMap(({ rows }): Insertable<Tables[typeof table]>[] => rows[table]),
    );

  const written = new Map<Commit, Written>();
  for (const { commit, rows } of taken) {
    const { campaign, at, events, computersTurn = false } = commit;
    const has = (type: Event["type"]) => events.some((event) => event.type === type);
    for (const revision of commit.revisions) await revise(database, commit, revision);
    const notices = await addNotices(database, commit);
    if (computersTurn) await callComputer(database, campaign, at);

    written.set(commit, { bytes: rows.commit.bytes, jobs: notices || computersTurn || has("deadline-set") });
  }
  return written;
}

function rowsOf(commit: Commit) {
  const { campaign, seat, command, at, proof } = commit;
  const { version } = commit.state;
  const [events, journal] = [JSON.stringify(commit.events), journalRows(commit)];
  const proofs = proof ? [{ campaign, version, id: proofId(proof), proof: JSON.stringify(proof) }] : [];
  const texts = [events, ...journal.map(({ entry }) => entry), ...proofs.map((each) => each.proof)];
  const bytes = texts.reduce((sum, text) => sum + Buffer.byteLength(text), commit.bytes);
  return { commit: { campaign, version, seat, command, at, format: EVENT_FORMAT, events, bytes }, journal, proofs };
}

async function addKeys(database: Database, { campaign, seat, at, state, invite, tokenHash }: Commit): Promise<void> {
  const { name, game } = state.table;
  if (invite !== undefined)
    await insertRows(database, "campaigns", [{ id: campaign, name, game, invite, founded: at, status: "open" }]);
  if (tokenHash !== undefined) await insertRows(database, "tokens", [{ hash: tokenHash, campaign, seat }]);
}

const callComputer = (database: Database, campaign: string, at: string): Promise<void> =>
  replaceJob(database, `computer ${campaign}`, campaign, at, { type: "storyteller" });

/** For a campaign that has been imported, or opened again: the jobs that its state calls for. */
export async function resumeJobs(database: Database, campaign: string, { table }: State): Promise<void> {
  for (const [scene, deadline] of Object.entries(table.deadlines))
    await setDeadline(database, campaign, scene, deadline);
  if (table.computer) await callComputer(database, campaign, new Date(0).toISOString());
}

function setDeadline(database: Database, campaign: string, scene: string, deadline?: Deadline): Promise<void> {
  const id = `deadline ${campaign} ${scene}`;
  return deadline
    ? replaceJob(database, id, campaign, deadline.at, { type: "deadline", scene, at: deadline.at })
    : removeJob(database, id);
}

/** Keeps the other tables in step with the few events that bear on them. */
async function follow(database: Database, { campaign, state }: Commit, event: Event): Promise<void> {
  if (event.type === "renamed") {
    await database.updateTable("campaigns").set({ name: event.name }).where("id", "=", campaign).execute();
  } else if (event.type === "seat-removed") {
    for (const table of ["tokens", "passphrases", "receivers", "bookmarks"] as const) {
      await database.deleteFrom(table).where("campaign", "=", campaign).where("seat", "=", event.seat).execute();
    }
    // Whoever was removed still has the invitation, and may have the shared screen's link.
    await database.deleteFrom("tokens").where("campaign", "=", campaign).where("seat", "=", SCREEN).execute();
    await database.updateTable("campaigns").set({ invite: newSecret() }).where("id", "=", campaign).execute();
  } else if (event.type === "story-shared") {
    const held = database.updateTable("journal").set({ reader: EVERYONE });
    await held.where((is) => is.and({ campaign, reader: onceShared(event.scene) })).execute();
  } else if (event.type === "rewound") {
    const undone = database.updateTable("journal").set({ struck: 1, touched: state.version });
    await undone
      .where("version", ">", event.to)
      .where((is) => is.and({ campaign, lasting: 0, struck: 0 }))
      .execute();
  } else if (event.type === "deadline-set") await setDeadline(database, campaign, event.scene, event.deadline);
}

/** The columns that follow from an entry. */
export const filed = (entry: Entry) => ({
  entry: JSON.stringify(entry),
  words: filedWords(entry),
  kind: kindOf(entry),
  scene: entry.thread ?? "",
});

const journalRows = ({ campaign, state: { version }, journal }: Commit) =>
  journal.flatMap(({ id, origin, lasting, about, byReader }, position) =>
    [...byReader].map(([reader, entry]) => {
      const filing = { lasting: Number(lasting), about: about.join(" "), ...filed(entry) };
      return { campaign, version, position, reader, id, origin, ...filing };
    }),
  );

async function revise(database: Database, { campaign, state }: Commit, revision: Revision): Promise<void> {
  const readings = await database
    .selectFrom("journal")
    .select(["row", "entry"])
    .where((is) => is.and({ campaign, id: revision.id }))
    .execute();
  for (const { row, entry } of readings) {
    const revised = { ...(JSON.parse(entry) as Entry & { kind: "post" }), ...revision };
    const columns = { ...filed(revised), touched: state.version };
    await database.updateTable("journal").set(columns).where("row", "=", row).execute();
  }
}

async function addNotices(database: Database, { campaign, at, notices = [] }: Commit): Promise<boolean> {
  let added = false;
  for (const { seat, waits, news, after } of notices) {
    const due = new Date(Date.parse(at) + after).toISOString();
    for (const { id } of await new Receivers(database).of(campaign, seat)) {
      await replaceJob(database, newId(), campaign, due, { type: "notice", receiver: id, waits, news });
      added = true;
    }
  }
  return added;
}
