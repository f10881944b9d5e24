import { describe, expect, test } from "vitest";
import { catalog, rulesFor } from "../src/kit/testing/catalog.js";
import { History } from "../src/server/live/history.ts";
import { Pictures } from "../src/server/store/pictures.ts";
import { LiveCampaigns } from "../src/server/live/campaigns.ts";
import { clearOrphanPictures } from "../src/server/jobs/upkeep.ts";
import { picture } from "./support/furnished.js";
import { databases, serve } from "./support/server.js";

describe.for(databases)("on $name", ({ skip, place }) => {
  async function table() {
    const server = await serve(await place());
    const storyteller = await server.found("freeform");
    const tiles = () => server.store().database.selectFrom("tiles");
    return {
      server,
      storyteller,
      kept: async () => (await tiles().select("picture").distinct().execute()).map((row) => row.picture),
      shown: async () => (await storyteller.view()).map.board?.picture?.id,
      addMap: async () => storyteller.upload("/map", await picture()),
      upload: async () => (await storyteller.upload("/pictures", await picture())).picture,
    };
  }

  test.skipIf(skip)("a map that is replaced or removed frees its picture, and no rewind brings it back", async () => {
    const { server, storyteller, kept, shown, addMap } = await table();
    await addMap();
    const [{ id: entry }] = await storyteller.send({ type: "roll", notation: "1d6" });
    const first = await shown();
    await addMap();
    expect([await kept(), (await shown()) === first]).toStrictEqual([[await shown()], false]);
    expect((await storyteller.call(`/rewind/${entry}`)).lostMaps).toStrictEqual([]);
    await storyteller.send({ type: "remove-map" });
    const { bytes } = await server.store().log.head(storyteller.campaign);
    expect([await kept(), (await server.call("/campaigns", "host")).campaigns[0].bytes]).toStrictEqual([[], bytes]);

    expect((await storyteller.call(`/rewind/${entry}`)).lostMaps).toStrictEqual(["The beginning"]);
    await storyteller.send({ type: "rewind", entry });
    await server.restart();
    expect((await storyteller.view()).map).toStrictEqual({});
  });

  test.skipIf(skip)("a rewind keeps a map that stands, brings back a sketch, and frees what it undoes", async () => {
    const { storyteller, kept, shown, addMap } = await table();
    await storyteller.send({ type: "set-map", width: 7, height: 7 });
    await addMap();
    const [added] = (await storyteller.journal()).slice(-1);
    const [roll] = await storyteller.send({ type: "roll", notation: "1d6" });
    await storyteller.send({ type: "rewind", entry: roll.id });
    expect(await kept()).toStrictEqual([await shown()]);
    expect((await storyteller.call(`/rewind/${added.id}`)).lostMaps).toHaveLength(1);
    await storyteller.send({ type: "rewind", entry: added.id });
    expect([await kept(), (await storyteller.view()).map.board.width]).toStrictEqual([[], 7]);
  });

  test.skipIf(skip)("a removed scene frees its map's picture, and comes back without the map", async () => {
    const { storyteller, kept, addMap } = await table();
    await storyteller.send({ type: "prepare-scene", name: "Crypt" });
    await addMap();
    const { id: scene } = Object.values((await storyteller.view()).scenes).find(({ name }) => name === "Crypt");
    const [gone] = await storyteller.send({ type: "remove-scene", scene });
    expect(await kept()).toStrictEqual([]);
    await storyteller.send({ type: "rewind", entry: gone.id });
    await storyteller.send({ type: "look-at-scene", scene });
    expect((await storyteller.view()).map).toStrictEqual({});
  });

  test.skipIf(skip)(
    "a handout's picture goes with the last note that shows it, and cannot be named again",
    async () => {
      const { storyteller, kept, upload } = await table();
      const [old, fresh, letter] = [await upload(), await upload(), { type: "write-note", title: "Letter", text: "" }];
      for (const title of ["One", "Two"]) await storyteller.send({ ...letter, title, picture: old });
      const [one, two] = (await storyteller.notes()).map(({ id }) => id);
      await storyteller.send({ type: "remove-note", note: one });
      expect(await kept()).toHaveLength(2);
      await storyteller.send({ ...letter, note: two, picture: fresh });
      expect(await kept()).toStrictEqual([fresh]);
      await storyteller.send({ ...letter, note: two, picture: null });
      expect([await kept(), (await storyteller.attempt({ ...letter, picture: old })).error.code]).toStrictEqual([
        [],
        "no-picture",
      ]);
    },
  );

  test.skipIf(skip)("orphans are cleared, but not a picture that is shown or has just come", async () => {
    const { server, storyteller, kept, shown, addMap, upload } = await table();
    const [{ database, log }, { campaign }] = [server.store(), storyteller];
    const state = async () => new History(log, campaign, rulesFor("freeform")).at((await log.head(campaign)).version);
    const stale = await state();
    await addMap();
    const waiting = await upload();
    await database
      .insertInto("tiles")
      .values({ campaign, picture: "left", across: 0, down: 0, data: Buffer.from("x") })
      .execute();
    await new Pictures(database).clearOrphans(campaign, stale);
    expect((await kept()).sort()).toStrictEqual([await shown(), waiting].sort());
    const store = server.store();
    await clearOrphanPictures({
      store,
      liveCampaigns: new LiveCampaigns({ store, catalog }),
      now: () => new Date(Date.now() + 25 * 3_600_000),
    });
    expect(await kept()).toStrictEqual([await shown()]);
  });

  test.skipIf(skip)("a map that is refused leaves no picture", async () => {
    const { server, storyteller, kept, addMap } = await table();
    await server.call(`/campaigns/${storyteller.campaign}/status`, "host", { archived: true });
    expect([(await addMap()).error.code, await kept()]).toStrictEqual(["archived", []]);
  });
});
