import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";

/** This worker's tests share it, until one of them kills it. */
let running;

async function order(...message) {
  if (!running) {
    running = fork(new URL("./server-process.js", import.meta.url));
    await once(running, "message");
  }
  running.send(message);
  const [answer] = await once(running, "message");
  return answer;
}

/** One test's server, on an empty data folder. */
export class Server {
  data = mkdtempSync(join(tmpdir(), "realms-e2e-"));
  port = 0;

  constructor(options) {
    this.options = options;
  }

  async start() {
    const ready = await order("start", { data: this.data, port: this.port, ...this.options });
    Object.assign(this, ready, { origin: `http://table.test:${ready.port}` });
  }

  /** As a power cut would. */
  async kill() {
    if (running?.kill("SIGKILL")) await once(running, "exit");
    running = undefined;
  }

  /** Sets the next faces. Faces loaded earlier must all have been rolled. */
  async load(...faces) {
    const { unused } = await order("load", faces);
    expect(unused, "loaded dice that were never rolled").toEqual([]);
  }

  async remove() {
    if (running) await order("stop");
    rmSync(this.data, { recursive: true });
  }
}
