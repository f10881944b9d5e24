import { pathToFileURL } from "node:url";
import { Tinypool } from "tinypool";
import type { Counts } from "../forecast/figures.ts";
import type { Catalog } from "./catalog.ts";
import type { Batch } from "./forecast-worker.ts";
import { packaged } from "./package.ts";

const IDLE_FOR = 5 * 60_000;

/** Threads that play fights out. None starts until it is needed. */
export class Forecasters {
  private readonly pool: Tinypool;

  constructor({ list }: Catalog, threads: number) {
    const filename = pathToFileURL(packaged("dist/node/forecast-worker.js")).href;
    this.pool = new Tinypool({ filename, workerData: list, minThreads: 0, maxThreads: threads, idleTimeout: IDLE_FOR });
  }

  run(batch: Batch): Promise<Counts> {
    return this.pool.run(batch) as Promise<Counts>;
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}
