import { pathToFileURL } from "node:url";
import { Tinypool } from "tinypool";
import { type Refusal, Refused } from "../kit/refusal.ts";
import { packaged } from "./package.ts";
import type { Errand, Upload } from "./picture-worker.ts";

/** Reads uploads one at a time, on a thread of its own, so that no table waits for one. */
export class Uploads {
  private readonly pool = new Tinypool({
    filename: pathToFileURL(packaged("dist/node/picture-worker.js")).href,
    minThreads: 0,
    maxThreads: 1,
    // A thread that lived on would still hold the last picture while it read the next.
    isolateWorkers: true,
  });

  async read(errand: Errand): Promise<Upload> {
    const result = (await this.pool.run(errand)) as Upload | Refusal;
    if ("code" in result) throw new Refused(result);
    return result;
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}
