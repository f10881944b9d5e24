import { randomUUID } from "node:crypto";
import { unzipSync, zipSync } from "fflate";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { bookletFrom, CELLAR_MAP, CELLARS, pinning } from "./support/module.js";
import { serve } from "./support/server.js";

const booklet = "cellars";
const portrait = "data:image/jpeg;base64,/9j/4AAQ";

async function cellars(server) {
  const storyteller = await server.found();
  await (await storyteller.join("Ada")).send({ type: "roa.pick-character", name: "Maud Ferrer" });
  await storyteller.call("/adventure", { id: randomUUID(), add: true, booklet, adventure: bookletFrom(CELLARS) });
  await storyteller.send({ type: "prepare-scene", name: "Under the inn" });
  const water = [
    {
      outline: [
        { x: 1, y: 0 },
        { x: 3, y: 0 },
        { x: 2, y: 1 },
      ],
      shallow: true,
    },
  ];
  await storyteller.send({ type: "set-map", ...CELLAR_MAP, water, pins: [{ at: { x: 1, y: 1 }, title: "A drip" }] });
  for (const command of pinning(booklet).slice(0, 3)) await storyteller.send(command);
  return storyteller;
}

async function add({ server, campaign, token }, body) {
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/zip" };
  return (await fetch(server.url(`/api/v1/campaigns/${campaign}/booklets`), { method: "POST", headers, body })).json();
}

describe("a booklet's zip", () => {
  async function played() {
    const server = await serve();
    const first = await cellars(server);
    await first.send({ type: "set-wandering", booklet, table: "Wandering monsters", chance: 2 });
    await first.send({ type: "choose-kind-picture", kind: "creature", name: "Kobold", portrait });
    await first.send({ type: "move-to-place", booklet, place: "p2" });
    await first.send({ type: "give-treasure", booklet, place: "p2" });
    await first.send({ type: "roa.harm", character: (await first.character("Kobold 1")).id, damage: "99" });
    await first.send({ type: "set-door", door: (await first.view()).map.doors[0].id, open: true });
    await first.send({ type: "prepare-scene", name: "The bin" });
    await first.upload(
      "/map",
      await sharp({ create: { width: 700, height: 300, channels: 3, background: "teal" } })
        .png()
        .toBuffer(),
    );
    await first.send({ type: "pin-place", booklet, place: "p4", at: { x: 8, y: 1 } });
    return { first, second: await server.found(), zip: await first.bytes(`/booklets/${booklet}/zip`) };
  }
  const manifestOf = (zip) => JSON.parse(Buffer.from(unzipSync(zip)["booklet.json"]));

  test("gives another campaign the same booklet, pinned and unplayed", async () => {
    const { first, second, zip } = await played();
    const { booklet: id } = await add(second, zip);
    const { shelf, pictures } = await second.view();
    expect(shelf.booklets[0].levels).toMatchObject([
      { name: "Under the inn", pinned: ["p1", "p2", "p3"], wandering: { chance: 2 } },
      { name: "The bin", pinned: ["p4"] },
    ]);
    expect(shelf.visits[`${id}/p2`]).toStrictEqual({
      foes: { Kobold: { count: 3, standing: Array(3).fill(expect.any(String)) } },
    });
    expect((await second.call(`/kind-pictures/${pictures["creature/kobold"].upload}`)).portrait).toBe(portrait);

    await second.send({ type: "look-at-scene", scene: shelf.booklets[0].levels[1].scene });
    expect(await second.bytes("/map/tiles/1/0")).toStrictEqual(await first.bytes("/map/tiles/1/0"));
    const [sent, again] = [manifestOf(zip), manifestOf(await second.bytes(`/booklets/${id}/zip`))];
    again.levels[1].map.picture.id = sent.levels[1].map.picture.id;
    expect(again).toStrictEqual(sent);
    expect(sent.levels[0].map.doors.some(({ open }) => open)).toBe(false);
  });

  test("can be added beside itself, also after it was zipped again in a folder", async () => {
    const { first, zip } = await played();
    await add(first, zipSync({ "The Cellars": unzipSync(zip), "__MACOSX/._booklet.json": new Uint8Array(4) }));
    const { booklets } = (await first.view()).shelf;
    expect(booklets.map(({ levels }) => levels[0].name)).toStrictEqual(["Under the inn", "Under the inn (2)"]);
  });

  test("that is damaged, or for another game, is refused and leaves nothing", async () => {
    const { second, zip } = await played();
    const files = unzipSync(zip);
    const withManifest = (fields) =>
      zipSync({ ...files, "booklet.json": Buffer.from(JSON.stringify({ ...manifestOf(zip), ...fields })) });
    const refusals = [
      [zip.subarray(0, 500), /cut short/],
      [zipSync({ "notes.txt": new Uint8Array(1) }), /no booklet/],
      [zipSync({ "booklet.json": files["booklet.json"] }), /maps\/2\/0-0.webp is missing/],
      [zipSync({ ...files, "maps/2/1-0.webp": files["maps/2/0-0.webp"] }), /not that piece/],
      [withManifest({ format: 2 }), /newer Realms/],
      [withManifest({ adventure: bookletFrom(CELLARS, "points") }), /is for “points”/],
    ];
    for (const [body, words] of refusals) expect((await add(second, body)).error.message).toMatch(words);
    const { shelf, scenes } = await second.view();
    expect([shelf, Object.keys(scenes).length]).toStrictEqual([{}, 1]);
    expect(
      await second.server
        .store()
        .database.selectFrom("tiles")
        .select("across")
        .where("campaign", "=", second.campaign)
        .execute(),
    ).toStrictEqual([]);
  });
});

test("a booklet's places are found by key, name, text, foe and treasure, and so are its pages and tables", async () => {
  const storyteller = await cellars(await serve());
  const found = async (words) =>
    (await storyteller.call(`/booklets?search=${encodeURIComponent(words)}`)).found.map(({ name }) => name);
  for (const [words, first] of Object.entries({
    ...{ 3: "3. The Vault", "room 3": "3. The Vault", "PRESS room": "2. The Press Room", vinegar: "1. The Stair" },
    ...{
      "giant rat": "3. The Vault",
      "12 silver": "1. The Stair",
      harvest: "Introduction",
      candle: "Wandering monsters",
    },
  }))
    expect((await found(words))[0], words).toBe(first);
  expect(await found(" ")).toStrictEqual([]);
});

test("a place's forecast is of its own foes, and a scene's leaves out those who wait in their rooms", async () => {
  const storyteller = await cellars(await serve());
  await storyteller.send({ type: "move-to-place", booklet, place: "p1" });
  expect((await storyteller.call("/forecast", {})).error.code).toBe("no-sides");
  const before = await storyteller.view();
  expect((await storyteller.call("/forecast", { keyed: { booklet, place: "p3" } })).fights).toBeGreaterThan(0);
  expect(await storyteller.view()).toStrictEqual(before);
});
