import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { againstSmall, withBigCampaign } from "./big-campaign.js";

const YEAR = 365 * 24 * 3600;

/** The slowest of the posts that another table makes while some work is done. */
async function slowestDuring(bystander, work) {
  let [slowest, going] = [0, true];
  const began = performance.now();
  const done = work().finally(() => (going = false));
  do {
    const start = performance.now();
    await bystander.send(bystander.tokens[1], { type: "post", text: "Meanwhile." });
    slowest = Math.max(slowest, performance.now() - start);
    await sleep(5);
  } while (going);
  await done;
  return { value: slowest, also: `; it took ${((performance.now() - began) / 1000).toFixed(1)} s` };
}

async function download({ origin, id, tokens: [token] }, path) {
  const headers = { authorization: `Bearer ${token}` };
  const response = await fetch(`${origin}/api/v1/campaigns/${id}${path}`, { headers });
  if (!response.ok) throw new Error(await response.text());
  return response.blob();
}

/** Each makes its table ready, and gives the request. */
const requests = {
  async "1,000 years with 50 hirelings"(server) {
    const {
      tokens: [storyteller],
      send,
      view,
    } = await server.seatTable();
    for (let number = 1; number <= 50; number++)
      await send(storyteller, { type: "roa.roll-character", name: `Guard ${number}`, profession: "Guard" });
    for (const character of Object.keys((await view()).characters)) {
      const activity = { kind: "work", skills: ["Noticing"], minutes: 240, wage: "2 silver" };
      await send(storyteller, { type: "roa.add-activity", character, activity });
      await send(storyteller, { type: "set-keep", character, keep: "3 copper" });
    }
    return async () => {
      const { entries } = await send(storyteller, { type: "pass-time", seconds: 1000 * YEAR, spent: "routine" });
      if (entries[0].badge) throw new Error("The years stopped early.");
    };
  },
  async "Run on with 200 fighters"(server) {
    const { tokens, send, watch } = await server.seatTable();
    await Promise.all(tokens.map(watch));
    const giants = {
      type: "roa.bring-creatures",
      skill: 15,
      armor: 50,
      health: 1000,
      attacks: [{ name: "Fist", damage: "1" }],
    };
    for (const name of ["Troll", "Ogre", "Ettin", "Golem"]) await send(tokens[0], { ...giants, name, count: 49 });
    await send(tokens[0], { type: "roa.begin-fight" });
    return () => send(tokens[0], { type: "roa.run-on" });
  },
  async "A pack of 5,000 entries"(server) {
    const { tokens, ask } = await server.seatTable();
    const entries = Array.from({ length: 5000 }, (_, at) => ({
      kind: "gear",
      entry: { name: `Thing ${at}`, price: at, text: "x".repeat(900) },
    }));
    return () => ask("/library", tokens[0], { id: randomUUID(), entries });
  },
  async "Going back 12 cards after 1,000 rewinds"(_, { tokens, send }) {
    const cards = [];
    for (let roll = 0; roll < 12; roll++) cards.push(await send(tokens[1], { type: "roll", notation: "2d6" }));
    return () => send(tokens[0], { type: "rewind", entry: cards[0].entries[0].id });
  },
  async "Going back 300 cards there"(_, { tokens, send }) {
    const cards = [];
    for (let roll = 0; roll < 300; roll++) cards.push(await send(tokens[1], { type: "roll", notation: "2d6" }));
    return () => send(tokens[0], { type: "rewind", entry: cards[0].entries[0].id });
  },
  "A search of 2,000 notes":
    (_, { tokens, ask }) =>
    () =>
      ask("/notes?search=nowhere", tokens[0]),
  "Fetching the big library":
    (_, { tokens, ask }) =>
    () =>
      ask("/library", tokens[0]),
  "A post of 7,000 rolls there":
    (_, { tokens, send }) =>
    () =>
      send(tokens[1], { type: "post", text: "[[1d6]]".repeat(7000) }),
  "Its recap":
    (_, { tokens, ask }) =>
    () =>
      ask("/recap", tokens[0]),
  "Its whole story, as a file": (_, big) => () => download(big, "/story"),
  "Its export": (_, big) => () => download(big, "/archive"),
  async "Its import, and deleting the copy"({ origin, hostKey, call }, big) {
    const headers = { authorization: `Bearer ${hostKey}`, "content-type": "application/zip" };
    const body = await download(big, "/archive");
    return async () => {
      const { id, name } = await (await fetch(`${origin}/api/v1/archives`, { method: "POST", headers, body })).json();
      await call(`/campaigns/${id}/deletion`, hostKey, { name });
    };
  },
  async "100 seats connecting at once"(server, big) {
    const tokens = [...big.tokens];
    while (tokens.length < 100)
      tokens.push((await server.call("/join", "", { invite: big.invite, name: `Seat ${tokens.length}` })).token);
    return async () => (await Promise.all(tokens.map(big.watch))).forEach((socket) => socket.close());
  },
};

export const bigCampaign = () =>
  withBigCampaign(async (small, big, server) => {
    const results = await againstSmall(small, big);
    for (const [what, ready] of Object.entries(requests)) {
      const slowest = await slowestDuring(small, await ready(server, big));
      results.push({ what: `Another table's post, during: ${what}`, unit: "ms", under: 100, ...slowest });
    }
    const value = Number(readFileSync(join(big.data, "peak-heap"), "utf8")) / 2 ** 20;
    return [
      ...results,
      { what: "The server's heap at its fullest, through all of that", value, unit: "MB", under: 512 },
    ];
  });
