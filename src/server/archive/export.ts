import { setImmediate as breathe } from "node:timers/promises";
import { Zip, ZipDeflate, ZipPassThrough } from "fflate";
import type { z } from "zod";
import { refuse } from "../../kernel/refusal.ts";
import type { Database } from "../store/database.ts";
import type { Store } from "../store/store.ts";
import { FORMAT, listFile, MANIFEST, typeOf, type List, type manifestSchema } from "./format.ts";

const ROWS_AT_ONCE = 100;
/** Small, because other tables wait while one is packed. */
const FILE_LENGTH = 200_000;

type File = readonly [name: string, bytes: Uint8Array];

type Page = (after: number) => Promise<{ key: number; json: string }[]>;

/** Adds a field whose value is JSON already. */
const withJson = (fields: object, key: string, json: string) =>
  `${JSON.stringify(fields).slice(0, -1)},"${key}":${json}}`;

/** Up to one version, so that play can go on meanwhile. */
function pagesOf(database: Database, campaign: string, last: number): Record<List, Page> {
  const within = (table: List, key: "version" | "row", after: number) =>
    database
      .selectFrom(table)
      .where("campaign", "=", campaign)
      .where("version", "<=", last)
      .where(key, ">", after)
      .orderBy(key)
      .limit(ROWS_AT_ONCE);
  return {
    commits: async (after) =>
      (
        await within("commits", "version", after)
          .select(["version", "seat", "command", "at", "format", "events"])
          .execute()
      ).map(({ events, ...row }) => ({ key: row.version, json: withJson(row, "events", events) })),
    journal: async (after) =>
      (await within("journal", "row", after).selectAll().execute()).map((row) => {
        const { version, position, reader, origin, about } = row;
        const struck = row.struck > 0 && row.touched <= last;
        return {
          key: row.row,
          json: withJson({ version, position, reader, origin, about, struck }, "entry", row.entry),
        };
      }),
    proofs: async (after) =>
      (await within("proofs", "version", after).select(["version", "proof"]).execute()).map(({ version, proof }) => ({
        key: version,
        json: withJson({ version }, "proof", proof),
      })),
  };
}

async function* filesOfList(list: List, page: Page): AsyncGenerator<File> {
  let [lines, length, number] = [[] as string[], 0, 0];
  const file = (): File => [listFile(list, ++number), Buffer.from(`[\n${lines.join(",\n")}\n]\n`)];
  for (let rows = await page(0); rows.length > 0; rows = await page(rows.at(-1)?.key ?? 0)) {
    for (const { json } of rows) {
      lines.push(json);
      if ((length += json.length) < FILE_LENGTH) continue;
      yield file();
      [lines, length] = [[], 0];
    }
  }
  if (lines.length > 0) yield file();
}

async function* filesOf(database: Database, campaign: string, version: number): AsyncGenerator<File> {
  for (const [list, page] of Object.entries(pagesOf(database, campaign, version)))
    yield* filesOfList(list as List, page);
  const tiles = database.selectFrom("tiles").where("campaign", "=", campaign);
  for (const tile of await tiles.select(["picture", "across", "down"]).execute()) {
    const { data } = await tiles
      .select("data")
      .where((is) => is.and(tile))
      .executeTakeFirstOrThrow();
    const bytes = Buffer.from(data);
    yield [`pictures/${tile.picture}/${tile.across}-${tile.down}.${typeOf(bytes) ?? ""}`, bytes];
  }
}

/** A zip of a whole campaign, in pieces. It holds no token, invitation or address for notices. */
export async function* archiveOf({ database, log }: Store, campaign: string): AsyncGenerator<Uint8Array> {
  const own = database.selectFrom("bookmarks").select(["seat", "entry"]).where("campaign", "=", campaign);
  const bookmarks = Object.fromEntries((await own.execute()).map(({ seat, entry }) => [seat, entry]));
  const facts = database.selectFrom("campaigns").select(["name", "game", "founded"]).where("id", "=", campaign);
  const [cover, head] = [await facts.executeTakeFirst(), await log.head(campaign)];
  if (!cover || !head) refuse("not-found", "There is no such campaign.");

  const pieces: Uint8Array[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    pieces.push(piece);
  });
  const add = ([name, bytes]: File) => {
    const file = name.startsWith("pictures/") ? new ZipPassThrough(name) : new ZipDeflate(name, { level: 3 });
    zip.add(file);
    file.push(bytes, true);
  };
  let files = 0;
  for await (const file of filesOf(database, campaign, head.version)) {
    add(file);
    files++;
    yield* pieces.splice(0);
    await breathe();
  }
  const { version } = head;
  const manifest: z.input<typeof manifestSchema> = {
    realms: "campaign",
    format: FORMAT,
    ...cover,
    version,
    files,
    bookmarks,
  };
  add([MANIFEST, Buffer.from(JSON.stringify(manifest, undefined, 2))]);
  zip.end();
  yield* pieces;
}
