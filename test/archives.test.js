import { randomBytes } from "node:crypto";
import { buffer } from "node:stream/consumers";
import fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import sharp from "sharp";
import { expect, test } from "vitest";
import { archiveOf } from "../src/server/archive/export.ts";
import { roomAt } from "../src/server/archive/room.ts";
import { zippedByFinder } from "./support/finder.js";
import { furnished, picture, readings } from "./support/furnished.js";
import { databases, Seat, serve } from "./support/server.js";

async function exported() {
  const { storyteller } = await furnished(await serve());
  const [archive, target] = [await storyteller.bytes("/archive"), await serve()];
  const rows = async () => {
    const tables = ["campaigns", "commits", "journal", "tiles", "snapshots", "tokens"];
    return (
      await Promise.all(tables.map((table) => target.store().database.selectFrom(table).selectAll().execute()))
    ).flat();
  };
  return { storyteller, archive, files: unzipSync(archive), target, rows };
}

test("a spoilt archive is refused for its cause, and leaves nothing", async () => {
  const { archive, files, target, rows } = await exported();
  const rewritten = (name, from, to) =>
    zipSync({ ...files, [name]: strToU8(strFromU8(files[name]).replace(from, to)) });
  const { "journal/000001.json": journal, ...withoutJournal } = files;
  const bomb = Buffer.from(archive);
  bomb.writeUInt32LE(2 ** 31 + 1, bomb.lastIndexOf("PK\x01\x02") + 24);
  const cases = [
    [archive.subarray(0, -100), "cut short"],
    [zipSync({ ...files, "../../host-key": journal }), "leads out of it"],
    [zipSync({ ...files, "/etc/realms": journal }), "leads out of it"],
    [zipSync({ "notes.txt": journal }), "no campaign's archive"],
    [zipSync({ ...files, "notes.txt": journal }), "it holds “notes.txt”"],
    [zipSync(withoutJournal), "files are missing"],
    [bomb, "larger than any"],
    [rewritten("campaign.json", '"format": 1', '"format": 2'), "newer version"],
    [rewritten("commits/000001.json", /"format":\d+/, '"format":999'), "newer version"],
    [rewritten("commits/000001.json", '"version":3', '"version":4'), "command 3 is missing"],
    [rewritten("commits/000001.json", '"character":{', '"nobody":{'), "cannot be played back"],
  ];
  for (const [bytes, cause] of cases) expect((await target.importArchive(bytes)).error?.message).toContain(cause);
  expect(await rows()).toStrictEqual([]);
});

test("no changed byte gets in unnoticed", async () => {
  const { storyteller, archive, target } = await exported();
  const story = await storyteller.journal();
  await fc.assert(
    fc.asyncProperty(fc.nat(archive.length - 1), async (at) => {
      const { id, token, error } = await target.importArchive(Uint8Array.from(archive).with(at, archive[at] ^ 0x10));
      if (error) expect(["damaged", "no-archive", "too-large", "invalid"]).toContain(error.code);
      else expect((await target.call(`/campaigns/${id}/journal`, token)).entries).toStrictEqual(story);
    }),
    { numRuns: 30 },
  );
});

test("an archive holds no key", async () => {
  const { storyteller, files } = await exported();
  const text = Object.values(files)
    .map((bytes) => strFromU8(bytes))
    .join();
  expect([storyteller.token, storyteller.invite, "A whisper"].map((each) => text.includes(each))).toStrictEqual([
    false,
    false,
    true,
  ]);
});

async function arrived(target, archive) {
  const { id, token, error } = await target.importArchive(archive);
  expect(error).toBeUndefined();
  return new Seat(target, id, token);
}

test("an archive that Safari unzipped and Finder zipped again imports", async () => {
  const { storyteller, files, target } = await exported();
  const copy = await arrived(target, zippedByFinder("Le château", files));
  expect(await readings(copy)).toStrictEqual(await readings(storyteller));
});

for (const { name, skip, place } of databases) {
  test.skipIf(skip)(
    `a command of 117 MB, and a card about very many, go out and come in on ${name}`,
    async () => {
      const server = await serve(await place());
      const [storyteller, { database }] = [await server.found("freeform"), server.store()];
      await storyteller.send({ type: "write-note", title: "Long", text: "" });
      await storyteller.send({ type: "remove-note", note: (await storyteller.notes()).map(({ id }) => id)[0] });
      await storyteller.send({ type: "roll", notation: "1d6" });
      const { events } = await database
        .selectFrom("commits")
        .select("events")
        .where("version", "=", 2)
        .executeTakeFirst();
      const huge = events.replace('"text":""', `"text":"${"Él dijo ".repeat(13_000_000)}"`);
      await database.updateTable("commits").set({ events: huge }).where("version", "=", 2).execute();
      await database
        .updateTable("journal")
        .set({ about: "someone ".repeat(20_000) })
        .execute();

      const copy = await arrived(server, await storyteller.bytes("/archive"));
      const own = database.selectFrom("commits").select("events").where("campaign", "=", copy.campaign);
      expect((await own.where("version", "=", 2).executeTakeFirst()).events === huge).toBe(true);
      expect(await copy.journal()).toStrictEqual(await storyteller.journal());
    },
    180_000,
  );
}

test("a map that is replaced during an export arrives whole, and alone", async () => {
  const server = await serve();
  const storyteller = await server.found("freeform");
  const noise = sharp(randomBytes(3 * 1500 ** 2), { raw: { width: 1500, height: 1500, channels: 3 } });
  await storyteller.upload("/map", await noise.png().toBuffer());
  const zip = archiveOf(server.store(), storyteller.campaign);
  await new Promise((resolve) => zip.once("readable", resolve));
  await storyteller.upload("/map", await picture());
  const target = await serve();
  const copy = await arrived(target, await buffer(zip));
  expect(await copy.bytes("/map/tiles/1/0")).toStrictEqual(await storyteller.bytes("/map/tiles/1/0"));
  expect(await target.store().database.selectFrom("tiles").select("picture").execute()).toHaveLength(2);
});

test("the limit of an archive is the room on the disk", async () => {
  const check = await roomAt(".");
  expect(() => check(1000)).not.toThrow();
  expect(() => check(2 ** 60)).toThrow(/the disk has [\d,]+ MB free/);
});
