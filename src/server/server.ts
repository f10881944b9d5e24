import { createHmac } from "node:crypto";
import { mkdirSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import type { Circumstances } from "../campaign/decision.ts";
import type { ServerFacts } from "../campaign/protocol.ts";
import { games } from "../catalog/games.ts";
import { randomDice } from "../dice/index.ts";
import { Forecasters } from "../node/forecasters.ts";
import { lanAddresses } from "../node/network.ts";
import { version } from "../node/package.ts";
import { keptHostKey, newId, newSecret } from "../node/secrets.ts";
import { Access } from "./access.ts";
import { buildApp } from "./app.ts";
import { Courier } from "./courier.ts";
import { JobRunner } from "./job-runner.ts";
import { Sittings } from "./sittings.ts";
import { keptSecret } from "./store/secrets.ts";
import { openStore } from "./store/store.ts";

const SWEEP_EVERY = 5 * 60_000;

export interface ServerOptions {
  readonly port: number;
  readonly data: string;
  readonly lan?: boolean;
  readonly publicUrl?: string;
  readonly rateLimit?: boolean;
  readonly hostKey?: string;
  readonly allowPrivateCalls?: boolean;
  /** For tests. Rolls from these have no proofs. */
  readonly dice?: Circumstances["dice"];
  readonly now?: () => Date;
}

export interface Server {
  readonly port: number;
  readonly hostKey: string;
  /** Does the jobs that are due, without waiting for their timer. */
  readonly runJobs: () => Promise<void>;
  readonly close: () => Promise<void>;
}

function reachOf({ lan, publicUrl }: ServerOptions, port: number): Pick<ServerFacts, "reach" | "origin"> {
  if (publicUrl !== undefined) return { reach: "internet", origin: publicUrl };
  const [address] = lan ? lanAddresses() : [];
  if (address === undefined) return { reach: "this-computer", origin: `http://localhost:${port}` };
  return { reach: "network", origin: `http://${address}:${port}` };
}

export async function startServer(options: ServerOptions): Promise<Server> {
  mkdirSync(options.data, { recursive: true, mode: 0o700 });
  const hostKey = options.hostKey ?? keptHostKey(options.data);
  const store = await openStore(join(options.data, "realms.db"));
  const { now = () => new Date() } = options;
  const dice = options.dice ?? { open: randomDice(), secret: randomDice() };
  const diceKey = await keptSecret(store.database, "dice", newSecret);
  const seedFor = (salt: string) => createHmac("sha256", diceKey).update(salt).digest("hex");
  const sittings = new Sittings(store, (nonce = newId()) => ({
    dice,
    seeds: options.dice ? undefined : { nonce, seedFor },
    now: now().toISOString(),
    newId,
  }));
  const { keys, receivers } = store;
  const courier = new Courier(receivers, options);
  // One core is left for the tables.
  const forecasters = new Forecasters(Math.max(1, availableParallelism() - 1));
  const port = () => (app.server.address() as AddressInfo).port;
  const facts = () => ({ version, ...reachOf(options, port()), games: games.map(({ id, name }) => ({ id, name })) });
  const access = new Access(hostKey, keys, sittings);
  const app = await buildApp(
    { access, sittings, keys, receivers, courier, forecasters, facts },
    options.rateLimit ?? true,
  );
  const jobs = new JobRunner({ store, sittings, courier, now, report: (error) => app.log.error(error) });
  store.log.onJobs = jobs.wake;

  const sweeper = setInterval(() => sittings.sweep(), SWEEP_EVERY);
  const close = async () => {
    clearInterval(sweeper);
    await jobs.stop();
    await app.close();
    await forecasters.close();
    await store.database.destroy();
  };
  try {
    await app.listen({ port: options.port, host: options.lan ? "0.0.0.0" : "localhost" });
  } catch (error) {
    await close();
    throw error;
  }
  jobs.wake();
  return { port: port(), hostKey, runJobs: () => jobs.drain(), close };
}
