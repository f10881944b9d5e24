import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { wordsOf } from "../src/kit/entries.ts";
import { Backups } from "../src/server/store/backups.ts";
import { migrations } from "../src/server/store/migrations.ts";
import { restore } from "../src/server/store/restore.ts";
import { insertRows } from "../src/server/store/rows.ts";
import { openStore } from "../src/server/store/store.ts";
import { languages } from "./support/languages.js";
import { databases, Seat, serve, temporaryFolder } from "./support/server.js";

const found = async (seat, query) => (await seat.journal(new URLSearchParams(query))).map(({ text }) => text);

async function toldIn(server) {
  const storyteller = await server.found("freeform");
  for (const [text] of languages) await storyteller.send({ type: "post", text });
  return storyteller;
}

async function expectFound(seat) {
  for (const [text, hits, misses] of languages) {
    for (const search of hits) expect(await found(seat, { search }), search).toContain(text);
    for (const search of misses) expect(await found(seat, { search }), search).toStrictEqual([]);
  }
}

const filing = async (server, campaign) => {
  const journal = server.store().database.selectFrom("journal").select(["id", "reader", "words"]);
  return journal.where("campaign", "=", campaign).orderBy("row").execute();
};

const wordsInFormat1 = (entry) =>
  wordsOf(JSON.parse(entry))
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase()
    .match(/[\p{L}\p{N}]{1,100}/gu)
    .join(" ");

/** Copies a server's campaigns into a database as format 1 made it, and gives a backup of that. */
async function storeAsFormat1(server, where) {
  const { database, engine } = await openStore(where, migrations.slice(0, 1));
  for (const table of ["campaigns", "commits", "tokens", "journal"]) {
    const rows = await server.store().database.selectFrom(table).selectAll().execute();
    const old = ({ row, ...rest }) => (row ? { ...rest, words: wordsInFormat1(rest.entry) } : rest);
    await insertRows(database, table, rows.map(old));
  }
  return new Backups(temporaryFolder()).make(engine, "by-hand").finally(() => engine.close());
}

for (const { name, skip, place } of databases) {
  describe.skipIf(skip)(name, { timeout: 60_000 }, () => {
    const fresh = async () => ({ data: temporaryFolder(), ...(await place()) });

    test("search finds words in any script, however they are typed", async () => {
      await expectFound(await toldIn(await serve(await place())));
    });

    test("a name is found whole, also where no space ends it, and at the end of a very long post", async () => {
      const storyteller = await (await serve(await place())).found("freeform");
      const long = `${"a ก ".repeat(12_000)}Old Tom กลัวมังกร`;
      const texts = ["山田太郎は走った", "太郎と山田", "Old Tomas", "Tom is old", long];
      for (const text of texts) await storyteller.send({ type: "post", text });
      expect(await found(storyteller, { character: "山田太郎" })).toStrictEqual([texts[0]]);
      expect(await found(storyteller, { character: "old tom", search: "มังกร" })).toStrictEqual([long]);
      expect(await found(storyteller, { character: "old tom" })).toStrictEqual([long]);
    });

    test("a story from format 1 is filed as a new one is, whether it is opened, restored or imported", async () => {
      const source = await serve();
      const storyteller = await toldIn(source);
      // More than are refiled at once.
      for (let post = 0; post < 250; post++) await storyteller.send({ type: "post", text: `Søndag ${post}` });
      const wanted = await filing(source, storyteller.campaign);
      const [opened, restored] = [await fresh(), await fresh()];
      await restore(restored, await storeAsFormat1(source, opened));
      const other = await serve(await place());
      const copy = await other.importArchive(await storyteller.bytes("/archive"));

      const tables = [[other, new Seat(other, copy.id, copy.token)]];
      for (const server of [await serve(opened), await serve(restored)]) tables.push([server, storyteller.at(server)]);
      for (const [server, seat] of tables) {
        expect(await filing(server, seat.campaign)).toStrictEqual(wanted);
        await expectFound(seat);
        const [{ id }] = await seat.journal("search=sondag+249");
        await seat.send({ type: "edit-post", entry: id, text: "Lørdag" });
        expect(await found(seat, { search: "sondag 249" })).toStrictEqual([]);
        expect(await found(seat, { search: "lordag" })).toStrictEqual(["Lørdag"]);
      }
    });

    test("the backup and the archives that format 1 saved are filed alike", async () => {
      const saved = (file) => readFileSync(join("test/releases/format-1", file));
      const [where, backup] = [await fresh(), join(temporaryFolder(), "backup.db")];
      writeFileSync(backup, gunzipSync(saved("realms.db.gz")));
      await restore(where, backup);
      const server = await serve({ ...where, now: () => new Date("2026-01-01T00:00:00Z") });
      for (const [index, [{ campaign }]] of JSON.parse(gunzipSync(saved("expected.json.gz"))).entries()) {
        const { id } = await server.importArchive(saved(`campaign-${index + 1}.zip`));
        expect(await filing(server, campaign)).toStrictEqual(await filing(server, id));
      }
    });
  });
}
