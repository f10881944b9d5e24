import type { Decided } from "../../campaign/decide.ts";
import { kindOf, wordsOf, type Entry, type Revision } from "../../campaign/entries.ts";
import type { Event } from "../../campaign/events.ts";
import type { Deadline, State } from "../../campaign/state.ts";
import { EVENT_FORMAT, STATE_SHAPE } from "../../campaign/upgrades.ts";
import { proofId } from "../../dice/proof.ts";
import { newId } from "../../node/secrets.ts";
import type { Notice } from "../notices.ts";
import type { Database } from "./database.ts";
import { removeJob, replaceJob } from "./jobs.ts";
import { Receivers } from "./receivers.ts";
import { insertRows } from "./rows.ts";
import { searchWords } from "./words.ts";

const SNAPSHOT_EVERY = 200;
const SNAPSHOTS_KEPT = 10;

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

/** Inside a transaction. Gives nothing if the commit's version was taken first. */
export async function write(database: Database, commit: Commit): Promise<Written | undefined> {
  const { campaign, seat, command, at, state, invite, tokenHash, proof } = commit;
  const { version, table } = state;
  const [events, journal] = [JSON.stringify(commit.events), journalRows(commit)];
  const proofs = proof ? [{ campaign, version, id: proofId(proof), proof: JSON.stringify(proof) }] : [];
  const texts = [events, ...journal.map(({ entry }) => entry), ...proofs.map((each) => each.proof)];
  const bytes = texts.reduce((sum, text) => sum + Buffer.byteLength(text), commit.bytes);
  const row = { campaign, version, seat, command, at, format: EVENT_FORMAT, events, bytes };
  if ((await insertRows(database, "commits", [row])) === 0) return undefined;

  if (invite !== undefined) {
    const { name, game } = table;
    await insertRows(database, "campaigns", [{ id: campaign, name, game, invite, founded: at, status: "open" }]);
  }
  if (tokenHash !== undefined) await insertRows(database, "tokens", [{ hash: tokenHash, campaign, seat }]);
  for (const event of commit.events) await follow(database, commit, event);
  await insertRows(database, "proofs", proofs);
  await insertRows(database, "journal", journal);
  for (const revision of commit.revisions) await revise(database, commit, revision);
  const notices = await addNotices(database, commit);
  if (commit.computersTurn) await callComputer(database, campaign, at);
  if (version % SNAPSHOT_EVERY === 0 || commit.events.some(({ type }) => type === "rewound"))
    await snapshot(database, campaign, state);
  const deadline = commit.events.some(({ type }) => type === "deadline-set");
  return { bytes, jobs: notices || deadline || commit.computersTurn === true };
}

export const callComputer = (database: Database, campaign: string, at: string): Promise<void> =>
  replaceJob(database, `computer ${campaign}`, campaign, at, { type: "storyteller" });

export function setDeadline(database: Database, campaign: string, scene: string, deadline?: Deadline): Promise<void> {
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
    for (const table of ["tokens", "receivers", "bookmarks"] as const) {
      await database.deleteFrom(table).where("campaign", "=", campaign).where("seat", "=", event.seat).execute();
    }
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
  words: searchWords(wordsOf(entry)).join(" "),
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
  for (const { seat, title, text } of notices) {
    for (const { id } of await new Receivers(database).of(campaign, seat)) {
      await replaceJob(database, newId(), campaign, at, { type: "notice", receiver: id, title, text });
      added = true;
    }
  }
  return added;
}

export async function snapshot(database: Database, campaign: string, state: State): Promise<void> {
  const row = { campaign, version: state.version, shape: STATE_SHAPE, state: JSON.stringify(state) };
  await insertRows(database, "snapshots", [row]);
  const own = database.selectFrom("snapshots").select("version").where("campaign", "=", campaign);
  const kept = own.orderBy("version", "desc").limit(SNAPSHOTS_KEPT);
  await database.deleteFrom("snapshots").where("campaign", "=", campaign).where("version", "not in", kept).execute();
}
