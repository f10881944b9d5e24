import { setImmediate as breathe } from "node:timers/promises";
import { crc32 } from "node:zlib";
import type { Event } from "../../campaign/engine/events.ts";
import { beforeFounding, READ_BY_PLAY, type State } from "../../campaign/engine/state.ts";
import { STATE_SHAPE } from "../../campaign/engine/upgrades.ts";
import { sumBy } from "../../kit/arithmetic.ts";
import type { Database } from "./database.ts";
import { cut, hashOfPiece, notePiece, type Pairs, type Piece, pieceOf } from "./pieces.ts";
import { insertRows } from "./rows.ts";

// Snapshots are only a cache. One that fails its checksum, or lacks a piece, is thrown away.

export const SNAPSHOT_EVERY = 200;
const NEWEST_KEPT = 10;
const SUM_LENGTH = 8;
/** In characters: the most of one field that stays in the snapshot itself, and the most that is worked on at a time. */
const [SMALL, SLICE] = [32_000, 250_000];
const PIECES_AT_ONCE = 8;

const lanes = ["table", "play"] as const;

export type Lane = (typeof lanes)[number];

interface Root {
  /** Without its large fields. */
  readonly state: { version: number } & Record<Lane, Record<string, unknown>>;
  readonly large: { lane: Lane; field: string; hashes: string[] }[];
}

const checksumOf = (json: string) => crc32(json).toString(16).padStart(SUM_LENGTH, "0");

function rootIn(text: string): Root | undefined {
  const json = text.slice(SUM_LENGTH);
  return text.startsWith(checksumOf(json)) ? (JSON.parse(json) as Root) : undefined;
}

/** Also after a rewind to before the last one, or opening the campaign would need that one's forerunner too. */
export const isSnapshotDue = (version: number, events: readonly Event[]): boolean =>
  version % SNAPSHOT_EVERY === 0 ||
  events.some((event) => event.type === "rewound" && event.to < version - (version % SNAPSHOT_EVERY));

/** Older ones thin out with age, so that going back replays about as many commands as it undoes. */
function isWorthKeeping(version: number, newest: number): boolean {
  const gap = SNAPSHOT_EVERY * 2 ** Math.max(0, Math.floor(Math.log2((newest - version) / SNAPSHOT_EVERY)));
  return version % gap === 0;
}

async function takenApart(state: State): Promise<{ root: Root; pieces: Piece[] }> {
  const root: Root = { state: { ...state, table: { ...state.table }, play: { ...state.play } }, large: [] };
  const pieces: Piece[] = [];
  let began = performance.now();
  for (const lane of lanes) {
    for (const [field, value] of Object.entries(root.state[lane])) {
      if (!(value instanceof Object) || Array.isArray(value)) continue;
      const own: Piece[] = [];
      for (const pairs of cut(value)) {
        own.push(pieceOf(pairs));
        if (performance.now() - began > 5) began = await breathe().then(() => performance.now());
      }
      if (sumBy(own, ({ size }) => size) <= SMALL) continue;
      root.state[lane][field] = {};
      root.large.push({ lane, field, hashes: own.map(({ hash }) => hash) });
      pieces.push(...own);
    }
  }
  return { root, pieces };
}

/** A slice at a time, so that other tables' commands get in between. */
async function addPieces(database: Database, campaign: string, pieces: readonly Piece[]): Promise<void> {
  let [slice, size] = [[] as Piece[], 0];
  for (const piece of pieces) {
    slice.push(piece);
    size += piece.size;
    if (size < SLICE && piece !== pieces.at(-1)) continue;
    const rows = slice.map(({ hash, pairs }) => ({ campaign, hash, pairs: JSON.stringify(pairs) }));
    await insertRows(database, "pieces", rows);
    [slice, size] = [[], 0];
  }
}

async function removePieces(database: Database, campaign: string, hashes: readonly string[]): Promise<void> {
  for (let from = 0; from < hashes.length; from += PIECES_AT_ONCE) {
    const own = database.deleteFrom("pieces").where("campaign", "=", campaign);
    await own.where("hash", "in", hashes.slice(from, from + PIECES_AT_ONCE)).execute();
  }
}

export async function keepSnapshot(database: Database, campaign: string, state: State): Promise<void> {
  const { root, pieces } = await takenApart(state);
  const rows = await database.selectFrom("pieces").select("hash").where("campaign", "=", campaign).execute();
  const stored = new Set(rows.map(({ hash }) => hash));
  const fresh = pieces.filter(({ hash }) => !stored.has(hash));
  await addPieces(database, campaign, fresh);

  const [json, { version }] = [JSON.stringify(root), state];
  const own = database.selectFrom("snapshots").where("campaign", "=", campaign).orderBy("version", "desc");
  const older = await own.select(["version", "shape"]).execute();
  const stale = older.filter(
    (each, at) => each.shape !== STATE_SHAPE || (at >= NEWEST_KEPT - 1 && !isWorthKeeping(each.version, version)),
  );
  await database.transaction().execute(async (transaction) => {
    for (const each of stale) await forget(transaction, campaign, each.version);
    await insertRows(transaction, "snapshots", [
      { campaign, version, shape: STATE_SHAPE, state: checksumOf(json) + json },
    ]);
  });
  if (stored.size === 0 || stale.length === 0) return;
  for (const kept of await own.select("state").execute())
    for (const { hashes } of rootIn(kept.state)?.large ?? []) for (const hash of hashes) stored.delete(hash);
  await removePieces(database, campaign, [...stored]);
}

const forget = (database: Database, campaign: string, version: number) =>
  database
    .deleteFrom("snapshots")
    .where((is) => is.and({ campaign, version }))
    .execute();

async function joined(database: Database, campaign: string, hashes: readonly string[]): Promise<object | undefined> {
  const pairs: Pairs[] = [];
  for (let from = 0; from < hashes.length; from += PIECES_AT_ONCE) {
    const some = hashes.slice(from, from + PIECES_AT_ONCE);
    const own = database.selectFrom("pieces").select(["hash", "pairs"]).where("campaign", "=", campaign);
    const rows = await own.where("hash", "in", some).execute();
    for (const hash of some) {
      const json = rows.find((row) => row.hash === hash)?.pairs;
      if (json === undefined || hashOfPiece(json) !== hash) {
        await removePieces(database, campaign, [hash]);
        return undefined;
      }
      pairs.push(notePiece(JSON.parse(json) as Pairs, json, hash).pairs);
    }
  }
  return Object.fromEntries(pairs.flat());
}

async function whole(database: Database, campaign: string, { state, large }: Root, only?: Lane) {
  for (const { lane, field, hashes } of large) {
    if (only && lane !== only && !READ_BY_PLAY.includes(field)) continue;
    if (!(state[lane][field] = await joined(database, campaign, hashes))) return undefined;
  }
  return state as unknown as State;
}

/** The newest sound one at or before a version. With `only`, large fields that it does not need are left empty. */
export async function snapshotAt(database: Database, campaign: string, upTo: number, only?: Lane): Promise<State> {
  const row = await database
    .selectFrom("snapshots")
    .select(["version", "state"])
    .where((is) => is.and({ campaign, shape: STATE_SHAPE }))
    .where("version", "<=", upTo)
    .orderBy("version", "desc")
    .limit(1)
    .executeTakeFirst();
  if (!row) return beforeFounding;
  const root = rootIn(row.state);
  const state = root && (await whole(database, campaign, root, only));
  if (state) return state;
  await forget(database, campaign, row.version);
  return snapshotAt(database, campaign, row.version - 1, only);
}
