import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { TunnelFacts } from "../../campaign/protocol.ts";

// Cloudflare's quick tunnel, told by the lines of its log. The address comes in a box, some seconds before it works.

/** An error may name api.trycloudflare.com, which stands in no box. */
const ADDRESS = /\|\s+(https:\/\/[a-z\d-]+\.trycloudflare\.com)\s+\|/;
const UP = /\bRegistered tunnel connection|\bConnection \S+ registered/;
const DOWN =
  /Unregistered tunnel connection|Connection terminated|Lost connection with the edge|Retrying connection|Serve tunnel error/;
/** Cloudflare has forgotten the address, as after the computer has slept. It would be tried for ever. */
const FORGOTTEN = /Unauthorized: (?:Tunnel not found|Record for tunnel not found|Failed to get tunnel)/;

export interface TunnelOptions {
  /** The program, and anything to go before its own arguments. */
  readonly command?: readonly string[];
  /** In milliseconds, before the first new start. Each later one waits twice as long. */
  readonly pause?: number;
}

const LONGEST_PAUSE = 60_000;
/** An address that has never worked may be too new to be known everywhere. */
const TRIES_OF_NEW = 6;

/** Where Homebrew and Cloudflare's installer put it. What a double click starts may have neither on its path. */
const ON_A_MAC = ["/opt/homebrew/bin", "/usr/local/bin"];

/** A user's own TUNNEL_ variables could silence the log, or run another tunnel. */
export function environmentFor(own: NodeJS.ProcessEnv, system: string): NodeJS.ProcessEnv {
  const kept = Object.fromEntries(Object.entries(own).filter(([name]) => !/^TUNNEL_/i.test(name)));
  return system === "darwin" ? { ...kept, PATH: [own.PATH ?? "/usr/bin", ...ON_A_MAC].join(":") } : kept;
}

/** Keeps `cloudflared` running, with a new address whenever the old one is lost. */
export class Tunnel {
  facts: TunnelFacts = { state: "starting" };
  private readonly arguments: readonly string[];
  private readonly config: string;
  private readonly firstPause: number;
  private readonly onOpen: (address: string) => void;
  private child: ChildProcess | undefined;
  private timer: NodeJS.Timeout | undefined;
  private failures = 0;
  private stopped = false;
  /** One that could not be started has no id, and the signal would go to our own process group. */
  private readonly kill = () => this.child?.pid !== undefined && this.child.kill();

  constructor(
    port: number,
    data: string,
    { command = ["cloudflared"], pause = 2000 }: TunnelOptions,
    onOpen: (address: string) => void,
  ) {
    this.config = join(data, "cloudflared.yml");
    this.arguments = [
      ...command,
      "tunnel",
      "--config",
      this.config,
      "--no-autoupdate",
      "--grace-period",
      "1s",
      "--url",
      `http://127.0.0.1:${port}`,
    ];
    this.firstPause = pause;
    this.onOpen = onOpen;
    process.on("exit", this.kill);
    this.start();
  }

  private start(): void {
    try {
      // The rules in a user's own configuration would otherwise win over --url.
      writeFileSync(this.config, "no-autoupdate: true\n");
      this.launch();
    } catch (error) {
      // Some failures are thrown, as of a program for another kind of processor.
      this.tryAgain({ state: "dropped", problem: (error as Error).message });
    }
  }

  private launch(): void {
    const [program = "", ...rest] = this.arguments;
    const env = environmentFor(process.env, process.platform);
    const child = (this.child = spawn(program, rest, { env, stdio: ["ignore", "ignore", "pipe"], windowsHide: true }));
    const run: { address?: string; hasWorked: boolean; refusals: number; said?: string; isMissing: boolean } = {
      hasWorked: false,
      refusals: 0,
      isMissing: false,
    };
    createInterface(child.stderr).on("line", (line) => {
      run.address ??= ADDRESS.exec(line)?.[1];
      if (!/ INF /.test(line) && line.trim() !== "") run.said = line.replace(/^\S+ (?:ERR|WRN|FTL) /, "").slice(0, 300);
      if (UP.test(line) && run.address !== undefined) {
        this.facts = { state: "open", address: run.address };
        this.failures = 0;
        if (!run.hasWorked) this.onOpen(run.address);
        run.hasWorked = true;
      } else if (FORGOTTEN.test(line) && (run.hasWorked || ++run.refusals >= TRIES_OF_NEW)) child.kill();
      else if (DOWN.test(line)) this.facts = { state: "dropped", problem: run.said };
    });
    child.on("spawn", () => {
      if (this.facts.state === "missing") this.facts = { state: "starting" };
    });
    child.on("error", (error: NodeJS.ErrnoException) => {
      [run.isMissing, run.said] = [error.code === "ENOENT", error.message];
    });
    child.on("close", () => {
      this.child = undefined;
      this.tryAgain(run.isMissing ? { state: "missing" } : { state: "dropped", problem: run.said });
    });
  }

  private tryAgain(facts: TunnelFacts): void {
    if (this.stopped) return;
    this.facts = facts;
    // One that is missing is looked for often, since it is being installed just now.
    const pause = this.firstPause * (facts.state === "missing" ? 1 : 2 ** this.failures++);
    this.timer = setTimeout(() => this.start(), Math.min(LONGEST_PAUSE, pause));
  }

  async stop(): Promise<void> {
    this.stopped = true;
    clearTimeout(this.timer);
    process.off("exit", this.kill);
    const { child } = this;
    if (child && this.kill()) await once(child, "close");
  }
}
