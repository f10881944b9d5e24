import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { rmSync } from "node:fs";
import WebSocket from "ws";
import { seededDice } from "../dist/dice/index.js";
import { startRealms, temporaryFolder } from "./server.js";
import { median, timed } from "./timing.js";

const RUNS = 400;

const dice = seededDice("words");
const word = () => Math.floor(20_000 ** (dice.face(0, 9999) / 10_000) + 2000).toString(36);
const words = (count) => Array.from({ length: count }, word).join(" ");

const walls = () =>
  Array.from({ length: 300 }, (_, at) => [at % 40, dice.face(0, 39), (at % 40) + 1, dice.face(0, 39)]);

/** What years of play leave behind, all at once. */
async function pileUp({ tokens, send, ask, view }) {
  const [storyteller, player] = tokens;
  for (let note = 0; note < 2000; note++)
    await send(tokens[note % tokens.length], {
      type: "write-note",
      title: `${words(2)} ${note}`,
      text: `${words(900)} [[${word()}]]`,
      shared: note % 2 === 0,
    });
  for (let scene = 0; scene < 500; scene++) {
    const name = `${words(2)} ${scene}`;
    await send(storyteller, { type: "prepare-scene", name, text: words(150) });
    await send(storyteller, { type: "open-scene", name });
    await send(storyteller, { type: "set-map", width: 40, height: 40, walls: walls() });
    await send(storyteller, {
      type: "roa.bring-creatures",
      name: "Goblin",
      skill: 15,
      armor: 4,
      health: 11,
      attacks: [],
      count: 2,
    });
    if (scene >= 100) continue;
    const character = Object.values((await view()).characters).find(({ side }) => side === "foe").id;
    const portrait = `data:image/jpeg;base64,/9j/${randomBytes(28_000).toString("base64")}`;
    await send(storyteller, { type: "set-portrait", character, portrait });
  }
  await send(storyteller, { type: "open-scene", name: "The beginning" });
  const entries = Array.from({ length: 5000 }, (_, at) => ({
    kind: "gear",
    entry: { name: `${words(2)} ${at}`, price: at, text: words(60) },
  }));
  await ask("/library", storyteller, { id: crypto.randomUUID(), entries });
  for (let rewind = 0; rewind < 1000; rewind++) {
    const {
      entries: [card],
    } = await send(player, { type: "roll", notation: "2d6" });
    await send(storyteller, { type: "rewind", entry: card.id });
  }
}

async function bytesOfFirstView({ origin, id, tokens: [token] }) {
  const headers = { authorization: `Bearer ${token}` };
  const socket = new WebSocket(`${origin}/api/v1/campaigns/${id}/live`, { headers });
  const upgraded = once(socket, "upgrade");
  await once(socket, "message");
  const { bytesRead } = (await upgraded)[0].socket;
  socket.close();
  return bytesRead;
}

/** Gives a small table and a big one, on one server with a heap of 512 MB. */
export async function withBigCampaign(use) {
  const data = temporaryFolder();
  const server = await startRealms(data, ["--max-old-space-size=512", "--import=./bench/heap-watch.js"]);
  try {
    const [small, big] = [await server.seatTable(), await server.seatTable()];
    await pileUp(big);
    return await use(small, big, server);
  } finally {
    await server.stop();
    rmSync(data, { recursive: true });
  }
}

/** Turn and turn about, so that both meet the same noise. All five seats of each are connected. */
export async function againstSmall(small, big) {
  const tables = [];
  for (const table of [small, big]) {
    const [sockets, view] = [await Promise.all(table.tokens.map(table.watch)), await table.view()];
    tables.push({ ...table, sockets, character: Object.keys(view.characters)[0], commands: [], rewinds: [] });
  }
  for (let run = 0; run < RUNS; run++) {
    for (const { send, tokens, character, commands, rewinds } of tables) {
      const { entries } = await timed(commands, () =>
        send(tokens[1], { type: "roa.roll", character, skill: "Noticing" }),
      );
      await timed(rewinds, () => send(tokens[0], { type: "rewind", entry: entries[0].id }));
    }
  }
  for (const socket of tables.flatMap(({ sockets }) => sockets)) socket.close();
  const slowing = (what, kind) => ({
    what: `${what} in a big campaign, against a small one`,
    ...{ value: median(tables[1][kind]) / median(tables[0][kind]), unit: "times as slow", under: 1.5 },
    also: `; ${median(tables[1][kind]).toFixed(1)} ms`,
  });
  return [
    slowing("A skill roll", "commands"),
    slowing("A rewind", "rewinds"),
    {
      what: "Its Storyteller's first view, on the wire",
      value: (await bytesOfFirstView(big)) / 1000,
      unit: "kB",
      under: 150,
    },
  ];
}
