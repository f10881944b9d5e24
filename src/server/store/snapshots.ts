import { crc32 } from "node:zlib";
import type { State } from "../../campaign/engine/state.ts";
import { STATE_SHAPE } from "../../campaign/engine/upgrades.ts";
import type { Database } from "./database.ts";
import { insertRows } from "./rows.ts";

// Snapshots are only a cache. Each begins with its checksum, and one that fails it is thrown away.

const SNAPSHOTS_KEPT = 10;
const SUM_LENGTH = 8;

const sumOf = (json: string) => crc32(json).toString(16).padStart(SUM_LENGTH, "0");

export async function snapshot(database: Database, campaign: string, state: State): Promise<void> {
  const json = JSON.stringify(state);
  const row = { campaign, version: state.version, shape: STATE_SHAPE, state: sumOf(json) + json };
  await insertRows(database, "snapshots", [row]);
  const own = database.selectFrom("snapshots").select("version").where("campaign", "=", campaign);
  const kept = own.orderBy("version", "desc").limit(SNAPSHOTS_KEPT);
  await database.deleteFrom("snapshots").where("campaign", "=", campaign).where("version", "not in", kept).execute();
}

/** The newest sound one at or before a version. */
export async function snapshotAt(database: Database, campaign: string, upTo: number): Promise<State | undefined> {
  const row = await database
    .selectFrom("snapshots")
    .select(["version", "state"])
    .where((is) => is.and({ campaign, shape: STATE_SHAPE }))
    .where("version", "<=", upTo)
    .orderBy("version", "desc")
    .limit(1)
    .executeTakeFirst();
  if (!row) return undefined;
  const { version, state } = row;
  const json = state.slice(SUM_LENGTH);
  if (state.startsWith(sumOf(json))) return JSON.parse(json) as State;
  await database
    .deleteFrom("snapshots")
    .where((is) => is.and({ campaign, version }))
    .execute();
  return snapshotAt(database, campaign, version - 1);
}
