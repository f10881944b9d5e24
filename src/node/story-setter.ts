import { pathToFileURL } from "node:url";
import { Tinypool } from "tinypool";
import { packaged } from "./package.ts";
import type { StoryPage } from "./story-worker.ts";

/** Sets a story as Markdown or HTML on a thread of its own, because one post can take a third of a second. */
export class StorySetter {
  private readonly pool = new Tinypool({
    filename: pathToFileURL(packaged("dist/node/story-worker.js")).href,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: 10_000,
  });

  set(page: StoryPage): Promise<string> {
    return this.pool.run(page) as Promise<string>;
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}
