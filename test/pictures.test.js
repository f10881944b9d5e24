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
  return { storyteller, ada, fetchAs, bytes };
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
  const huge = await sharp({ create: { width: 10_001, height: 10_000, channels: 3, background: "#000" } })
    .png({ compressionLevel: 1 })
    .toBuffer();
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
  const [note] = Object.keys((await storyteller.view()).notes);
  expect((await fetchAs(ada, `/notes/${note}/picture`)).status).toBe(404);
  expect((await ada.attempt(letter)).error.code).toBe("forbidden");
  await storyteller.send({ ...letter, note, shared: true });
  expect((await sharp(await bytes(ada, `/notes/${note}/picture`)).metadata()).width).toBe(400);
});
