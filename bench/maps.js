import { randomBytes } from "node:crypto";
import sharp from "sharp";
import { atTable } from "./table.js";

const SIDE = 100;

/** 5,000 slanting walls among which one can see a long way, and a free lane along the middle row. */
const walls = Array.from({ length: 5000 }, (_, index) => {
  const [x, y] = [((index * 37) % 997) / 10, ((index * 61) % 953) / 10];
  const top = y > 47 ? y + 4 : y;
  return [
    { x, y: top },
    { x: x + 0.3, y: top + 0.2 },
  ];
});

const upload = async (origin, id, token, file) => {
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/octet-stream" };
  const response = await fetch(`${origin}/api/v1/campaigns/${id}/map`, { method: "POST", headers, body: file });
  if (!response.ok) throw new Error(await response.text());
};

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export const maps = () =>
  atTable(async ({ origin, id, tokens, send, view, watch }) => {
    const [storyteller, player] = tokens;
    const resolution = { map_size: { x: SIDE, y: SIDE } };
    await upload(origin, id, storyteller, JSON.stringify({ resolution, line_of_sight: walls }));
    await send(storyteller, { type: "place-tokens", at: { x: 0, y: 49 } });
    const [character] = Object.keys((await view()).characters);
    const sockets = await Promise.all(tokens.map(watch));
    const moves = [];
    for (let x = 1; x < SIDE; x++)
      moves.push(await timed(() => send(player, { type: "move-token", character, to: { x, y: 49 } })));

    const noise = sharp(randomBytes(3 * 3600 ** 2), { raw: { width: 3600, height: 3600, channels: 3 } });
    const image = (await noise.png({ compressionLevel: 0 }).toBuffer()).toString("base64");
    const file = Buffer.from(JSON.stringify({ resolution, line_of_sight: walls, image }));
    let importing = true;
    const took = timed(() => upload(origin, id, storyteller, file)).finally(() => (importing = false));
    const posts = [];
    while (importing) posts.push(await timed(() => send(player, { type: "post", text: "Meanwhile" })));
    for (const socket of sockets) socket.close();
    const also = `, of ${posts.length} during the ${(file.length / 1e6).toFixed(0)} MB import's ${((await took) / 1000).toFixed(1)} s`;
    return [
      { what: "A move among 5,000 walls", value: moves.toSorted((a, b) => a - b)[49], unit: "ms", under: 20 },
      { what: "The slowest post while a map is imported", value: Math.max(...posts), unit: "ms", under: 250, also },
    ];
  });
