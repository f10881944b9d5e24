import fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { furnished } from "./support/furnished.js";
import { serve } from "./support/server.js";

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
  bomb.writeUInt32LE(2 ** 31 + 1, bomb.indexOf("PK\x01\x02") + 24);
  const cases = [
    [archive.subarray(0, -100), "cut short"],
    [zipSync({ ...files, "../../host-key": journal }), "leads out of it"],
    [zipSync({ ...files, "/etc/realms": journal }), "leads out of it"],
    [zipSync({ "notes.txt": journal }), "no campaign's archive"],
    [zipSync(withoutJournal), "files are missing"],
    [bomb, "at most 2 GB"],
    [rewritten("campaign.json", '"format": 1', '"format": 2'), "newer version"],
    [rewritten("commits/000001.json", '"format":1', '"format":2'), "newer version"],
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
