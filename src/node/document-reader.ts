import { pathToFileURL } from "node:url";
import { MessageChannel } from "node:worker_threads";
import { Tinypool } from "tinypool";
import { type Refusal, refuse, Refused } from "../kit/refusal.ts";
import type { Errand } from "./document-worker.ts";
import { packaged } from "./package.ts";

const LONGEST = 5 * 60_000;

/** Reads documents one at a time, on a thread of its own, so that no table waits for one. */
export class DocumentReader {
  private readonly pool = new Tinypool({
    filename: pathToFileURL(packaged("dist/node/document-worker.js")).href,
    minThreads: 0,
    maxThreads: 1,
    // Its memory is given back after each.
    isolateWorkers: true,
    resourceLimits: { maxOldGenerationSizeMb: 1024 },
  });

  /** Gives an `OpenedDocument` as JSON. */
  async read(file: string, unwanted: AbortSignal, onProgress: (share: number) => void): Promise<string> {
    const { port1, port2: port } = new MessageChannel();
    port1.on("message", onProgress);
    const late = AbortSignal.timeout(LONGEST);
    try {
      const errand: Errand = { file, port };
      const result = (await this.pool.run(errand, {
        signal: AbortSignal.any([late, unwanted]),
        transferList: [port],
      })) as string | Refusal;
      if (typeof result !== "string") throw new Refused(result);
      return result;
    } catch (error) {
      if (late.aborted || unwanted.aborted || (error as { code?: string }).code === "ERR_WORKER_OUT_OF_MEMORY")
        refuse("limit", "Reading a document takes at most five minutes and 1 GB of memory.");
      throw error;
    } finally {
      port1.off("message", onProgress).close();
    }
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}
