import type { AddressInfo } from "node:net";
import { availableParallelism } from "node:os";
import type { Circumstances } from "../campaign/engine/decision.ts";
import { randomDice } from "../dice/index.ts";
import type { Catalog } from "../node/catalog.ts";
import { Forecasters } from "../node/forecasters.ts";
import { version } from "../node/package.ts";
import { Uploads } from "../node/pictures.ts";
import { newId } from "../node/secrets.ts";
import { Access } from "./http/access.ts";
import { type AppOptions, buildApp } from "./http/app.ts";
import { Health } from "./jobs/health.ts";
import { Notifier } from "./jobs/notifier.ts";
import { JobRunner } from "./jobs/runner.ts";
import { startUpkeep } from "./jobs/upkeep.ts";
import { MOST_STORY_BYTES } from "./live/campaign.ts";
import { LiveCampaigns } from "./live/campaigns.ts";
import { announceAddress } from "./reach/announcing.ts";
import type { Reach, ReachOptions } from "./reach/reach.ts";
import { Pictures } from "./store/pictures.ts";
import type { Store } from "./store/store.ts";
import { takeStore } from "./store/take.ts";
import type { Whereabouts } from "./store/whereabouts.ts";

/** The process that wrote a job does it at once. The others look later, in case it has died. */
const JOB_GRACE = 1_000;

export interface ServerOptions extends Whereabouts, AppOptions, ReachOptions {
  readonly catalog: Catalog;
  readonly port: number;
  readonly backups?: boolean;
  /** The most that a campaign's story may take, in bytes. */
  readonly quota?: number;

  readonly hostKey?: string;
  readonly allowPrivateCalls?: boolean;
  /** If the database cannot be opened, it starts all the same, so that the host's page can offer a backup. */
  readonly rescue?: boolean;
  /** For tests. Rolls from these have no proofs. */
  readonly dice?: Circumstances["dice"];
  readonly now?: () => Date;
}

export interface Server {
  readonly port: number;
  readonly hostKey: string;
  readonly store: Store;
  readonly health: Health;
  readonly reach: Reach;
  /** Does the jobs that are due, without waiting for their timer. */
  readonly runJobs: () => Promise<void>;
  readonly close: () => Promise<void>;
}

/** One run of the server, from opening its database to closing it. */
export async function run(options: ServerOptions, reach: Reach, restore: (file: string) => void): Promise<Server> {
  const { store, hostKey, seedFor, damage, release } = await takeStore(options);
  const { data, catalog } = options;
  const health = new Health(store, options);
  health.found(damage);
  const { now = () => new Date() } = options;
  const dice = options.dice ?? { open: randomDice(), secret: randomDice() };
  function report(error: unknown): void {
    app.log.error(error);
    health.suspect(error);
  }
  const circumstances = (nonce = newId()) => ({
    dice,
    seeds: options.dice ? undefined : { nonce, seedFor },
    now: now().toISOString(),
    newId,
  });
  const liveCampaigns = new LiveCampaigns({
    store,
    catalog,
    circumstances,
    report,
    quota: options.quota ?? MOST_STORY_BYTES,
  });
  const { keys, receivers } = store;
  const notifier = new Notifier(receivers, { ...options, publicUrl: () => reach.publicUrl }, report);
  // One core is left for the tables.
  const forecasters = new Forecasters(catalog, Math.max(1, availableParallelism() - 1));
  const uploads = new Uploads();
  const port = () => (app.server.address() as AddressInfo).port;
  const facts = () => ({ version, ...reach.where, games: catalog.games.map(({ id, name }) => ({ id, name })) });
  const access = new Access(hostKey, keys, liveCampaigns);
  const pictures = new Pictures(store.database);
  const jobs = new JobRunner({ store, liveCampaigns, notifier, now, report });
  store.log.onJobs = jobs.wake;
  const hosting = {
    data,
    catalog,
    facts,
    now,
    reach,
    health,
    restore,
    wakeJobs: jobs.wake,
    standIn: damage !== undefined,
  };
  const app = await buildApp(
    { access, liveCampaigns, store, keys, receivers, notifier, forecasters, uploads, pictures, ...hosting },
    options,
  );

  const stopUpkeep = startUpkeep({ store, liveCampaigns, health, data, backups: options.backups ?? true, now, report });
  let closing: Promise<void> | undefined;
  const close = () => (closing ??= stop());
  const stop = async () => {
    await stopUpkeep();
    await jobs.stop();
    await app.close();
    reach.rest();
    await Promise.all([forecasters.close(), uploads.close()]);
    await health.settled();
    await release();
  };
  try {
    await store.engine.listen({
      hear(signal, from) {
        liveCampaigns.hear(signal, from);
        if (signal.type === "changed" && signal.jobs) jobs.wake(JOB_GRACE);
      },
      resumed() {
        liveCampaigns.dropLines();
        jobs.wake();
      },
    });
    await app.listen({ port: options.port, host: options.lan ? "0.0.0.0" : "localhost" });
    await reach.start({
      port: port(),
      report,
      admit: (socket) => app.server.emit("connection", socket),
      announce: (origin) => void announceAddress(store, notifier, origin).catch(report),
    });
  } catch (error) {
    await close();
    throw error;
  }
  jobs.wake();
  return { port: port(), hostKey, store, health, reach, runJobs: () => jobs.drain(), close };
}
