import { setImmediate as breathe } from "node:timers/promises";
import { z } from "zod";
import { viewFor } from "../../campaign/engine/projection/view.ts";
import { beforeFounding, type State } from "../../campaign/engine/state.ts";
import { EVENT_FORMAT } from "../../campaign/engine/upgrades.ts";
import { readerAt } from "../../campaign/story/journal.ts";
import { type Proof, proofId } from "../../dice/proof.ts";
import { checked } from "../../kit/checked.ts";
import type { Entry } from "../../kit/entries.ts";
import { refuse, Refused } from "../../kit/refusal.ts";
import type { Catalog } from "../../node/catalog.ts";
import { newId, newSecret } from "../../node/secrets.ts";
import { BrokenZip } from "../../node/zip-reader.ts";
import { firstStoryteller } from "../../storyteller/computer.ts";
import { History } from "../live/history.ts";
import type { Database } from "../store/database.ts";
import { Journal } from "../store/journal.ts";
import { checkNotNewer } from "../store/migrate.ts";
import { outageOf } from "../store/outages.ts";
import { lastOfPage } from "../store/pages.ts";
import { Pictures } from "../store/pictures.ts";
import { insertNew, insertRows } from "../store/rows.ts";
import { keepSnapshot, SNAPSHOT_EVERY } from "../store/snapshots.ts";
import type { Store } from "../store/store.ts";
import { filed, resumeJobs } from "../store/write.ts";
import { FORMAT, type List, MANIFEST, manifestSchema, rowSchemas, TILE_FILE, typeOf } from "./format.ts";
import { promiseNewSeeds } from "./new-seeds.ts";
import { roomAt } from "./room.ts";
import { damaged, Unpacked } from "./unpack.ts";

const BYTES_REPLAYED_AT_ONCE = 2_000_000;

type Manifest = z.output<typeof manifestSchema>;

async function* listsIn<Name extends List>(zip: Unpacked, list: Name) {
  for (const name of zip.names.filter((each) => each.startsWith(`${list}/`)))
    yield checked(z.array(rowSchemas[list]), await zip.json(name), name) as z.output<(typeof rowSchemas)[Name]>[];
}

async function copyRows(database: Database, campaign: string, zip: Unpacked, manifest: Manifest): Promise<void> {
  let [version, bytes] = [0, 0];
  const counted = (json: string) => ((bytes += Buffer.byteLength(json)), json);
  for await (const rows of listsIn(zip, "journal")) {
    const readings = rows.map(({ entry, struck, ...row }) => {
      const columns = filed(entry as unknown as Entry);
      counted(columns.entry);
      return { ...row, ...columns, campaign, id: entry.id, lasting: Number(entry.lasting), struck: Number(struck) };
    });
    await insertRows(database, "journal", readings);
  }
  for await (const rows of listsIn(zip, "proofs")) {
    const proofs = rows.map(({ version, proof }) => {
      return { campaign, version, id: proofId(proof as unknown as Proof), proof: counted(JSON.stringify(proof)) };
    });
    await insertRows(database, "proofs", proofs);
  }
  for await (const rows of listsIn(zip, "commits")) {
    const commits = rows.map((row) => {
      if (row.version !== ++version) damaged(`command ${version} is missing`);
      checkNotNewer("That archive", row.format, EVENT_FORMAT);
      return { ...row, campaign, events: counted(JSON.stringify(row.events)), bytes };
    });
    if ((await insertNew(database, commits)).size < commits.length) damaged("it holds a command twice");
  }
  if (version !== manifest.version) damaged(`command ${version + 1} is missing`);
  for (const name of zip.names) {
    const [, picture, across, down, type] = TILE_FILE.exec(name) ?? [];
    if (picture === undefined) continue;
    const data = await zip.bytes(name);
    if (typeOf(data) !== type) damaged(`${name} is no picture`);
    await insertRows(database, "tiles", [{ campaign, picture, across: Number(across), down: Number(down), data }]);
  }
}

/** Proves that it opens, for every seat, and leaves the snapshots that make that quick. */
async function replayed(
  { log, database }: Store,
  catalog: Catalog,
  campaign: string,
  { game, version }: Manifest,
): Promise<State> {
  const history = new History(log, campaign, catalog.rulesFor(game));
  let state = beforeFounding;
  while (state.version < version) {
    const stop = Math.min(version, (Math.floor(state.version / SNAPSHOT_EVERY) + 1) * SNAPSHOT_EVERY);
    const page = { campaign, version: stop, after: state.version, bytes: BYTES_REPLAYED_AT_ONCE };
    state = await history.advance(state, (await lastOfPage(database, "commits", page)) ?? stop);
    // Only where play made one, because another state may be too large to write down.
    if (state.version % SNAPSHOT_EVERY === 0) await keepSnapshot(database, campaign, state);
    await breathe();
  }
  if (state.table.game !== game) damaged("it is not of the game that it names");
  for (const seat of Object.values(state.table.seats)) viewFor(catalog.rulesFor(game, state.table.magic), state, seat);
  return state;
}

async function takeIn(
  store: Store,
  catalog: Catalog,
  campaign: string,
  zip: Unpacked,
  manifest: Manifest,
): Promise<string> {
  const { database, engine, keys } = store;
  await copyRows(database, campaign, zip, manifest);
  const state = await replayed(store, catalog, campaign, manifest);
  const { seats } = state.table;
  const storyteller = firstStoryteller(state) ?? damaged("it has no Storyteller");
  await new Pictures(database).clearOrphans(campaign, state);
  await promiseNewSeeds(store, campaign, state, storyteller.id);
  for (const seat of Object.values(seats)) {
    const [journal, entry = ""] = [new Journal(engine, campaign, readerAt(seat)), manifest.bookmarks[seat.id]];
    if (await journal.find(entry)) await journal.mark(seat.id, entry);
  }
  const token = await keys.issue(campaign, storyteller.id, false);
  await database.transaction().execute(async (transaction) => {
    const opened = { status: "open", founded: manifest.founded } as const;
    await transaction.updateTable("campaigns").set(opened).where("id", "=", campaign).execute();
    await resumeJobs(transaction, campaign, state);
  });
  return token;
}

/** Makes a new campaign of an archive, or refuses it and leaves nothing. Gives the Storyteller's seat. */
export async function importArchive(store: Store, catalog: Catalog, file: string) {
  const zip = await Unpacked.open(file).catch((error: unknown) => {
    if (error instanceof BrokenZip) damaged(error.message);
    throw error;
  });
  const [id, invite] = [newId(), newSecret()];
  try {
    if (store.engine.dialect === "sqlite") (await roomAt(store.engine.name))(zip.size);
    const written = await zip.json(MANIFEST);
    checkNotNewer("That archive", checked(manifestSchema.pick({ format: true }), written, MANIFEST).format, FORMAT);
    const manifest = checked(manifestSchema, written, MANIFEST);
    const { name, game, files } = manifest;
    if (zip.names.length !== files + 1) damaged("some of its files are missing");
    const founded = new Date().toISOString();
    await insertRows(store.database, "campaigns", [{ id, name, game, invite, founded, status: "arriving" }]);
    return { id, name, invite, token: await takeIn(store, catalog, id, zip, manifest) };
  } catch (error) {
    await store.campaigns.purge(id);
    if (error instanceof BrokenZip) damaged(error.message);
    if (error instanceof Refused || outageOf(error)) throw error;
    return refuse("damaged", "That archive is damaged: its story cannot be played back.");
  } finally {
    zip.close();
  }
}
