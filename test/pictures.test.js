import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import sharp from "sharp";
import { expect, test } from "vitest";
import { serve } from "./support/server.js";

/** Two rooms of 4 by 4 squares. The west is green, and the east is as given. */
async function picture(east, format = "png") {
  const flat = (width, background) => sharp({ create: { width, height: 200, channels: 3, background } });
  return flat(400, "#00ff00")
    .composite([{ input: await flat(200, east).png().toBuffer(), left: 200, top: 0 }])
    .toFormat(format)
    .toBuffer();
}

async function seated() {
  const server = await serve();
  const storyteller = await server.found("freeform");
  const ada = await storyteller.join("Ada");
  await ada.send({ type: "freeform.create-character", name: "Ada" });
  const fetchAs = ({ campaign, token }, path, body) =>
    fetch(server.url(`/api/v1/campaigns/${campaign}${path}`), {
      ...(body && { method: "POST", body }),
      headers: { authorization: `Bearer ${token}`, ...(body && { "content-type": "application/octet-stream" }) },
    });
  const bytes = async (seat, path) => Buffer.from(await (await fetchAs(seat, path)).arrayBuffer());
  return { server, storyteller, ada, fetchAs, bytes };
}

test("a tile is the same bytes whatever the unexplored part of the picture holds, at every scale", async () => {
  const { storyteller, ada, fetchAs, bytes } = await seated();
  async function tilesWith(east) {
    const line_of_sight = [[0, 4].map((y) => ({ x: 4, y }))];
    const file = {
      resolution: { map_size: { x: 8, y: 4 } },
      line_of_sight,
      image: (await picture(east)).toString("base64"),
    };
    await fetchAs(storyteller, "/map", JSON.stringify(file));
    expect((await fetchAs(ada, "/map/tiles/0/0")).status).toBe(404);
    await storyteller.send({ type: "place-tokens", at: { x: 1, y: 1 } });
    return Promise.all([
      ...[1, 8].map((shrink) => bytes(ada, `/map/tiles/0/0?shrink=${shrink}`)),
      bytes(storyteller, `/map/tiles/0/0?as=${await ada.id()}`),
      bytes(storyteller, "/map/tiles/0/0"),
    ]);
  }
  const [red, blue] = [await tilesWith("#ff0000"), await tilesWith("#0000ff")];
  expect(red.map((tile, index) => tile.equals(blue[index]))).toStrictEqual([true, true, true, false]);
  const pixels = await sharp(red[0]).raw().toBuffer();
  expect([pixels[4 * 100 + 1] > 240, pixels[4 * 199 + 3], pixels[4 * 200 + 3]]).toStrictEqual([true, 255, 0]);
  expect((await fetchAs(ada, `/map/tiles/0/0?as=${await storyteller.id()}`)).status).toBe(403);
});

test("a bare picture gets a grid that can be lined up, and a bad upload changes nothing", async () => {
  const { storyteller, ada, fetchAs } = await seated();
  const photo = await picture("#ff0000", "jpeg");
  await fetchAs(storyteller, "/map", photo);
  await storyteller.send({ type: "align-map", pixelsPerSquare: 50 });
  // Its header claims 400 megapixels.
  const huge = Buffer.from(photo);
  huge.writeUInt32BE(20_000 * 0x10001, huge.indexOf(Buffer.from([0xff, 0xc0])) + 5);
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
  const refusals = [];
  for (const [seat, body] of [
    [ada, photo],
    [storyteller, photo.subarray(0, 400)],
    [storyteller, svg],
    [storyteller, huge],
  ]) {
    refusals.push((await (await fetchAs(seat, "/map", body)).json()).error.code);
  }
  expect(refusals).toStrictEqual(["forbidden", "no-picture", "no-picture", "too-large"]);
  expect((await storyteller.view()).map.board).toMatchObject({ width: 8, height: 4 });
}, 20_000);

test("a handout's picture is as secret as its note", async () => {
  const { storyteller, ada, fetchAs, bytes } = await seated();
  const uploaded = await (await fetchAs(storyteller, "/pictures", await picture("#ff0000"))).json();
  const letter = { type: "write-note", title: "A letter", text: "", ...uploaded };
  await storyteller.send(letter);
  const [note] = (await storyteller.notes()).map(({ id }) => id);
  expect((await fetchAs(ada, `/notes/${note}/picture`)).status).toBe(404);
  expect((await ada.attempt(letter)).error.code).toBe("forbidden");
  await storyteller.send({ ...letter, note, shared: true });
  expect((await sharp(await bytes(ada, `/notes/${note}/picture`)).metadata()).width).toBe(400);
});

const noise = (bytes) => createHash("shake256", { outputLength: bytes }).update("ground").digest();

/** Blotches, which neither pack to nothing nor are mere noise. */
const ground = (width, height) =>
  sharp(noise((3 * width * height) / 64), { raw: { width: width / 8, height: height / 8, channels: 3 } }).resize(width);

const universal = (x, y, image, line_of_sight = []) =>
  JSON.stringify({ resolution: { map_size: { x, y } }, line_of_sight, image: image.toString("base64") });

test("Dungeondraft's 40 by 40 squares are shrunk to 128 pixels each", async () => {
  const { server, storyteller } = await seated();
  const image = sharp({ create: { width: 10_240, height: 10_240, channels: 4, background: "#a53" } });
  const file = universal(40, 40, await image.png({ compressionLevel: 1 }).toBuffer());
  expect(await storyteller.upload("/map", file)).toStrictEqual({ warnings: [] });
  expect((await storyteller.view()).map.board).toMatchObject({
    width: 40,
    picture: { width: 5120, pixelsPerSquare: 128 },
  });
  expect(readdirSync(server.data).filter((name) => name.startsWith("importing-"))).toStrictEqual([]);
}, 120_000);

test.each([
  ["png", {}],
  ["png", { palette: true, colours: 16, effort: 1 }],
  ["jpeg", { quality: 95 }],
  ["jpeg", { quality: 50 }],
  ["webp", { quality: 60 }],
])("a %s of %j is stored in about its own size", async (format, options) => {
  const { server, storyteller } = await seated();
  const file = await ground(2048, 1536).toFormat(format, options).toBuffer();
  await storyteller.upload("/map", file);
  const [{ bytes }] = (await server.call("/campaigns", "host")).campaigns;
  expect(bytes / file.length).toSatisfy((ratio) => ratio > 0.3 && ratio < 1.4);
});

test("no colour of unexplored ground bleeds into a player's tile of a shrunk, lossy picture", async () => {
  const { storyteller, ada, bytes } = await seated();
  const west = await ground(1024, 512).png().toBuffer();
  // The wall stands at pixel 272 of the stored picture.
  async function tileWith(background) {
    const east = { input: { create: { width: 480, height: 512, channels: 3, background } }, left: 544, top: 0 };
    const image = await sharp(west).composite([east]).png().toBuffer();
    await storyteller.upload("/map", universal(4, 2, image, [[0, 2].map((y) => ({ x: 2.125, y }))]));
    await storyteller.send({ type: "place-tokens", at: { x: 0, y: 0 } });
    return sharp(await bytes(ada, "/map/tiles/0/0"))
      .raw()
      .toBuffer();
  }
  const [red, cyan] = [await tileWith("#f00"), await tileWith("#0ff")];
  const columns = Array.from({ length: 512 }, (_, x) => x).filter((x) => red[4 * (512 * 100 + x) + 3] > 0);
  const tint = (x) => {
    const reds = Array.from({ length: 256 }, (_, y) => 4 * (512 * y + x));
    return Math.abs(reds.reduce((sum, at) => sum + red[at] - cyan[at], 0) / reds.length);
  };
  expect(Math.max(...columns.map(tint))).toBeLessThan(4);
  expect([columns[0], columns.at(-1)]).toStrictEqual([0, 267]);
});

test("an older map's PNG tile is served, and cut at the fog's very edge", async () => {
  const { server, storyteller, ada, bytes } = await seated();
  await storyteller.upload("/map", universal(8, 4, await picture("#f00"), [[0, 4].map((y) => ({ x: 4, y }))]));
  await server
    .store()
    .database.updateTable("tiles")
    .set({ data: await picture("#00f") })
    .execute();
  await storyteller.send({ type: "place-tokens", at: { x: 1, y: 1 } });
  const pixels = await sharp(await bytes(ada, "/map/tiles/0/0"))
    .raw()
    .toBuffer();
  expect([pixels[4 * 199 + 3], pixels[4 * 200 + 3]]).toStrictEqual([255, 0]);
});

test("a file of over 250 MB is refused in words, even if it does not say its length", async () => {
  const { server, storyteller } = await seated();
  async function* body() {
    for (let megabytes = 0; megabytes < 260; megabytes++) yield Buffer.alloc(2 ** 20);
  }
  const headers = { authorization: `Bearer ${storyteller.token}`, "content-type": "application/octet-stream" };
  const url = server.url(`/api/v1/campaigns/${storyteller.campaign}/map`);
  const response = await fetch(url, { method: "POST", headers, body: body(), duplex: "half" });
  expect([response.status, (await response.json()).error.message]).toStrictEqual([
    413,
    expect.stringContaining("250 MB"),
  ]);
});
