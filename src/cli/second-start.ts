import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { Refused } from "../kit/refusal.ts";
import { version } from "../node/package.ts";
import { keptHostKey } from "../node/secrets.ts";
import { hostsLink, openInBrowser } from "./browser.ts";

const note = z.object({ pid: z.int().positive(), port: z.int(), version: z.string() });
const noteIn = (data: string) => join(data, "running.json");

/** Leaves word in the data folder of where its server listens, for a second start. */
export function noteRunning(data: string, port: number): void {
  try {
    writeFileSync(noteIn(data), JSON.stringify({ pid: process.pid, port, version }));
  } catch {
    // A full disk must not stop the server.
  }
}

/** It waits, because a second double click comes while the first is still starting. */
async function runningIn(data: string): Promise<z.infer<typeof note> | undefined> {
  for (let tries = 0; tries < 50; tries++) {
    try {
      const running = note.parse(JSON.parse(readFileSync(noteIn(data), "utf8")));
      // This sends nothing, and throws if the note is of a server that has stopped.
      process.kill(running.pid, 0);
      return running;
    } catch {
      await sleep(200);
    }
  }
  return undefined;
}

interface Wanted {
  readonly data: string;
  readonly hostKey?: string;
  readonly hostLink: boolean;
  readonly open: boolean;
}

/** Leads someone at a terminal to the server that has the folder. For a service the start fails, as any other would. */
export async function showRunning(error: unknown, { data, hostKey, hostLink, open }: Wanted): Promise<undefined> {
  const isSecond = error instanceof Refused && error.code === "in-use" && process.stdout.isTTY;
  const running = isSecond ? await runningIn(data) : undefined;
  if (!running) throw error;
  const link = hostsLink(running.port, hostKey ?? keptHostKey(data));
  if (running.version !== version)
    throw new Refused({
      code: "in-use",
      message: `Realms ${running.version} is still running. Close its window, and then start ${version} again.`,
    });
  console.log(`Realms is running already${hostLink ? `:\n\n  ${link}\n` : ` on port ${running.port}.`}`);
  console.log("It keeps the options that it was started with. Ctrl+C in its own window stops it.");
  if (open) await openInBrowser(link);
  return undefined;
}
