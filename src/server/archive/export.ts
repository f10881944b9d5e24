import { sql } from "kysely";
import type { Readable } from "node:stream";
import type { z } from "zod";
import { refuse } from "../../kit/refusal.ts";
import type { Database } from "../store/database.ts";
import { lastOfPage } from "../store/pages.ts";
import type { Store } from "../store/store.ts";
import { FORMAT, type List, listFile, MANIFEST, type manifestSchema, typeOf } from "./format.ts";
import { type File, zipped } from "./pack.ts";

/** Small, because other tables wait while one is read. A larger row has a file to itself. */
const FILE_LENGTH = 200_000;

type Page = (after: number, upTo: number) => Promise<string[]>;

/** Adds a field whose value is JSON already. */
const withJson = (fields: object, key: string, json: string) =>
  `${JSON.stringify(fields).slice(0, -1)},"${key}":${json}}`;

/** Up to one version, so that play can go on meanwhile. */
function pagesOf(database: Database, campaign: string, last: number): Record<List, Page> {
  const within = (table: List, key: "version" | "row", after: number, upTo: number) =>
    database
      .selectFrom(table)
      .where("campaign", "=", campaign)
      .where("version", "<=", last)
      .where((is) => is.between(key, after + 1, upTo))
      .orderBy(key);
  return {
    commits: async (...span) =>
      (
        await within("commits", "version", ...span)
          .select(["version", "seat", "command", "at", "format", "events"])
          .execute()
      ).map(({ events, ...row }) => withJson(row, "events", events)),
    journal: async (...span) =>
      (
        await within("journal", "row", ...span)
          .select(["version", "position", "reader", "origin", "about", "struck", "touched", "entry"])
          .execute()
      ).map(({ struck, touched, entry, ...row }) =>
        withJson({ ...row, struck: struck > 0 && touched <= last }, "entry", entry),
      ),
    proofs: async (...span) =>
      (
        await within("proofs", "version", ...span)
          .select(["version", "proof"])
          .execute()
      ).map(({ version, proof }) => withJson({ version }, "proof", proof)),
  };
}

async function* listFiles(database: Database, campaign: string, version: number): AsyncGenerator<File> {
  for (const [list, page] of Object.entries(pagesOf(database, campaign, version)) as [List, Page][]) {
    for (let after = 0, number = 1; ; number++) {
      const upTo = await lastOfPage(database, list, { campaign, version, after, bytes: FILE_LENGTH });
      if (upTo === undefined) break;
      yield [listFile(list, number), Buffer.from(`[\n${(await page(after, upTo)).join(",\n")}\n]\n`)];
      after = upTo;
    }
  }
}

/** Maps come and go meanwhile, so it ends at a version whose pictures are all out, and gives that version. */
async function* tileFiles(
  database: Database,
  campaign: string,
): AsyncGenerator<File, { version: number; files: number }> {
  const sent = new Set<string>();
  for (;;) {
    const stock = await database
      .selectFrom("campaigns")
      .leftJoin("tiles", "tiles.campaign", "campaigns.id")
      .select(["picture", "across", "down"])
      .select(sql<number>`(select max(version) from commits where campaign = ${campaign})`.as("version"))
      .where("campaigns.id", "=", campaign)
      .execute();
    const { version } = stock[0] ?? refuse("not-found", "There is no such campaign.");
    let finished = true;
    for (const { picture, across, down } of stock) {
      if (picture === null || across === null || down === null) continue;
      const name = `pictures/${picture}/${across}-${down}`;
      if (sent.has(name)) continue;
      finished = false;
      const own = database.selectFrom("tiles").where((is) => is.and({ campaign, picture, across, down }));
      const tile = await own.select("data").executeTakeFirst();
      if (!tile) continue;
      const bytes = Buffer.from(tile.data);
      sent.add(name);
      yield [`${name}.${typeOf(bytes) ?? ""}`, bytes];
    }
    if (finished) return { version, files: sent.size };
  }
}

async function* filesOf({ database }: Store, campaign: string): AsyncGenerator<File> {
  const own = database.selectFrom("bookmarks").select(["seat", "entry"]).where("campaign", "=", campaign);
  const bookmarks = Object.fromEntries((await own.execute()).map(({ seat, entry }) => [seat, entry]));
  const facts = database.selectFrom("campaigns").select(["name", "game", "founded"]).where("id", "=", campaign);
  const cover = (await facts.executeTakeFirst()) ?? refuse("not-found", "There is no such campaign.");

  const contents = yield* tileFiles(database, campaign);
  for await (const file of listFiles(database, campaign, contents.version)) {
    contents.files++;
    yield file;
  }
  const manifest: z.input<typeof manifestSchema> = {
    realms: "campaign",
    format: FORMAT,
    ...cover,
    ...contents,
    bookmarks,
  };
  yield [MANIFEST, Buffer.from(JSON.stringify(manifest, undefined, 2))];
}

/** A zip of a whole campaign. It holds no token, invitation, address for notices or unrevealed seed. */
export const archiveOf = (store: Store, campaign: string): Readable => zipped(filesOf(store, campaign));
