import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { io } from "socket.io-client";
import { startRealms, temporaryFolder, withRealms } from "./server.js";

const [TABLES, SEATS] = [50, 5];
const [WARM_UP, MEASURED] = [4_000, 8_000];

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));

/** Gives a function that waits until every seat has heard one more thing. */
function counter(listen) {
  let [left, done] = [0, undefined];
  listen(() => --left === 0 && done());
  return () => new Promise((resolve) => ([left, done] = [SEATS, resolve]));
}

/** Each is one table's next move: a player's skill roll, until it is answered and all five seats have it. */
const realmsTables = (server) =>
  times(TABLES, async () => {
    const { tokens, send, view, watch } = await server.seatTable();
    const characters = Object.keys((await view()).characters);
    const sockets = await Promise.all(tokens.map(watch));
    const isUpdate = (data) => data.toString("latin1", 0, 16) === '{"type":"update"';
    const allHear = counter((hear) =>
      sockets.forEach((each) => each.on("message", (data) => isUpdate(data) && hear())),
    );
    let turn = 0;
    return () => {
      const player = turn++ % characters.length;
      const roll = { type: "roa.roll", character: characters[player], skill: "Noticing" };
      return Promise.all([allHear(), send(tokens[player + 1], roll)]);
    };
  });

/** Over bare sockets, as Realms is, so that neither figure is its client's. */
const boardgameTables = (port, all) =>
  times(TABLES, async (table) => {
    const sockets = await times(SEATS, async (seat) => {
      const socket = io(`ws://127.0.0.1:${port}/bench`, { transports: ["websocket"], forceNew: true });
      all.push(socket);
      await sleep(100 * seat);
      socket.emit("sync", `match ${table}`, String(seat), undefined, SEATS);
      await new Promise((resolve) => socket.once("sync", resolve));
      return socket;
    });
    const allHear = counter((hear) => sockets.forEach((each) => each.on("update", hear)));
    let turn = 0;
    return () => {
      const playerID = String(turn % SEATS);
      const move = { type: "MAKE_MOVE", payload: { type: "roll", args: [], playerID } };
      sockets[playerID].emit("update", move, turn++, `match ${table}`, playerID);
      return allHear();
    };
  });

async function perSecond(tables) {
  let [count, running] = [0, true];
  const playing = tables.map(async (move) => {
    for (; running; count++) await move();
  });
  await sleep(WARM_UP);
  const [before, start] = [count, performance.now()];
  await sleep(MEASURED);
  const rate = (1000 * (count - before)) / (performance.now() - start);
  running = false;
  await Promise.all(playing);
  return rate;
}

/** Sent by the clock, and timed from when each was due. */
async function latenciesAt(rate, tables) {
  const start = performance.now();
  const moves = [];
  for (let index = 0; index < (rate * MEASURED) / 1000; index++) {
    const wait = start + (1000 * index) / rate - performance.now();
    if (wait > 0) await sleep(wait);
    await moves[index - TABLES];
    const sent = Math.min(performance.now(), start + (1000 * index) / rate + 1);
    moves.push(tables[index % TABLES]().then(() => performance.now() - sent));
  }
  return (await Promise.all(moves)).sort((a, b) => a - b);
}

async function boardgameRate(...folder) {
  const env = { ...process.env, NODE_ENV: "production" };
  const child = spawn(process.execPath, ["bench/boardgame-server.js", ...folder], {
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const sockets = [];
  try {
    return await perSecond(await boardgameTables(Number(await once(child.stdout, "data")), sockets));
  } finally {
    for (const socket of sockets) socket.close();
    child.kill();
  }
}

export async function throughput() {
  const folder = temporaryFolder();
  const [inMemory, onFile] = [await boardgameRate(), await boardgameRate(folder)];
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  return withRealms(async (server) => {
    const tables = await realmsTables(server);
    const own = await perSecond(tables);
    const latencies = await latenciesAt(200, tables);
    const against = (store, peer, over) => ({
      what: `Commands a second at 50 tables of 5, against boardgame.io ${store}`,
      ...{ value: own / peer, unit: "times", over },
      also: `; ${Math.round(own)} against ${Math.round(peer)}`,
    });
    return [
      against("on its flat-file store", onFile, 2.5),
      against("in memory", inMemory, 0.5),
      {
        what: "A command reaches all seats at 200 a second, 99th percentile",
        ...{ value: latencies[Math.floor(latencies.length * 0.99)], unit: "ms", under: 10 },
        also: `; median ${latencies[latencies.length / 2].toFixed(1)} ms`,
      },
    ];
  });
}

export const idleTables = () =>
  withRealms(async (server) => {
    for (let done = 0; done < 1000; done += 20) {
      await times(20, async () => {
        const { tokens, watch } = await server.seatTable();
        await Promise.all(tokens.map(watch));
      });
    }
    await sleep(45_000);
    const value = Number(execFileSync("ps", ["-o", "rss=", "-p", server.pid])) / 1024;
    return [{ what: "1,000 idle tables of 5 connected seats, resident", value, unit: "MB", under: 300 }];
  });

export async function startToReady() {
  const data = temporaryFolder();
  const durations = [];
  for (let run = 0; run < 7; run++) {
    const start = performance.now();
    const server = await startRealms(data);
    await fetch(`${server.origin}/healthz`);
    durations.push(performance.now() - start);
    await server.stop();
  }
  rmSync(data, { recursive: true });
  return [{ what: "Start to ready, median", value: durations.sort((a, b) => a - b)[3], unit: "ms", under: 1000 }];
}
