import { pathToFileURL } from "node:url";
import { Tinypool } from "tinypool";
import { type Refusal, refuse, Refused } from "../kit/refusal.ts";
import type { Errand } from "./adventure-worker.ts";
import type { Catalog } from "./catalog.ts";
import { packaged } from "./package.ts";

const LONGEST = 60_000;

/** Reads and checks adventures on a thread of its own, because a large one takes seconds. */
export class AdventureReader {
  private readonly pool: Tinypool;

  constructor({ list }: Catalog) {
    this.pool = new Tinypool({
      workerData: list,
      filename: pathToFileURL(packaged("dist/node/adventure-worker.js")).href,
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: 60_000,
      resourceLimits: { maxOldGenerationSizeMb: 1024 },
    });
  }

  /** Gives JSON. */
  async run(errand: Errand): Promise<string> {
    const signal = AbortSignal.timeout(LONGEST);
    const result = (await this.pool.run(errand, { signal }).catch((error: unknown) => {
      if (signal.aborted || (error as { code?: string }).code === "ERR_WORKER_OUT_OF_MEMORY")
        refuse("limit", "Reading an adventure takes at most a minute and 1 GB of memory.");
      throw error;
    })) as string | Refusal;
    if (typeof result !== "string") throw new Refused(result);
    return result;
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}
