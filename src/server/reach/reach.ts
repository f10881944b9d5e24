import { existsSync, readFileSync, writeFileSync } from "node:fs";
import type { Socket } from "node:net";
import { join } from "node:path";
import { z } from "zod";
import type { ReachFacts, ServerFacts } from "../../campaign/protocol.ts";
import { refuse } from "../../kit/refusal.ts";
import { lanAddresses } from "../../node/network.ts";
import { tunnelled } from "../http/guard/address.ts";
import { Entrance } from "./entrance.ts";
import { Tunnel, type TunnelOptions } from "./tunnel.ts";

export const choiceSchema = z.strictObject({
  who: z.enum(["this-computer", "network", "internet"]),
  announce: z
    .boolean()
    .default(false)
    .describe("Each new address is posted to the campaigns' channels, with their invitations."),
});
type Choice = z.output<typeof choiceSchema>;

export interface ReachOptions {
  readonly data: string;
  /** Either of these takes the place of the switch. */
  readonly lan?: boolean;
  readonly publicUrl?: string;
  /** For tests. */
  readonly tunnel?: TunnelOptions;
  readonly addresses?: () => string[];
}

/** One run of the server. */
interface Dependencies {
  readonly port: number;
  readonly admit: (socket: Socket) => void;
  readonly announce: (origin: string) => void;
  readonly report: (error: unknown) => void;
}

const notRunning: Dependencies = {
  port: 0,
  admit: (socket) => socket.destroy(),
  announce: () => undefined,
  report: () => undefined,
};

/** A laptop moves between networks. */
const LOOK_EVERY = 10_000;

/** A file that cannot be read lets nobody in. */
function keptIn(file: string): Choice {
  try {
    return choiceSchema.parse(existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : { who: "this-computer" });
  } catch {
    return { who: "this-computer", announce: false };
  }
}

/** Who can come. The server always listens on this computer, and this opens and shuts the other ways in. */
export class Reach {
  private readonly options: ReachOptions;
  private around = notRunning;
  private readonly file: string;
  private choice: Choice;
  private readonly onNetwork = new Map<string, Entrance>();
  private internet: { entrance: Entrance; tunnel: Tunnel } | undefined;
  private queue = Promise.resolve();
  private timer: NodeJS.Timeout | undefined;

  constructor(options: ReachOptions) {
    this.options = options;
    this.file = join(options.data, "reach.json");
    this.choice = keptIn(this.file);
  }

  private get fixed(): ReachFacts["fixed"] {
    return this.options.publicUrl !== undefined ? "--public-url" : this.options.lan ? "--lan" : undefined;
  }

  private get addresses(): string[] {
    return (this.options.addresses ?? lanAddresses)();
  }

  /** The address that distant friends use, while there is one. */
  get publicUrl(): string | undefined {
    return this.options.publicUrl ?? this.internet?.tunnel.facts.address;
  }

  /** How things are, which may be less than was chosen. */
  get where(): Pick<ServerFacts, "reach" | "origin"> {
    const { publicUrl } = this;
    const { port } = this.around;
    const [address] = this.options.lan ? this.addresses : this.onNetwork.keys();
    if (publicUrl !== undefined) return { reach: "internet", origin: publicUrl };
    return address === undefined
      ? { reach: "this-computer", origin: `http://localhost:${port}` }
      : { reach: "network", origin: `http://${address}:${port}` };
  }

  get facts(): ReachFacts {
    const { fixed, choice, where } = this;
    return {
      ...choice,
      ...(fixed && { who: where.reach }),
      ...where,
      fixed,
      tunnel: this.internet?.tunnel.facts,
      system: process.platform,
    };
  }

  start(around: Dependencies): Promise<void> {
    this.around = around;
    this.timer = setInterval(() => void this.follow(), LOOK_EVERY).unref();
    return this.follow();
  }

  async choose(choice: Choice): Promise<void> {
    if (this.fixed)
      refuse("fixed", `Realms was started with ${this.fixed}, which settles who can come. Start it without that.`);
    const { publicUrl, choice: old } = this;
    writeFileSync(this.file, `${JSON.stringify(choice)}\n`);
    this.choice = choice;
    await this.follow();
    if (choice.announce && !old.announce && choice.who === "internet" && publicUrl !== undefined)
      this.around.announce(publicUrl);
  }

  /** Until the next start. The tunnel stays up, so that a restore does not change the address. */
  rest(): void {
    clearInterval(this.timer);
    this.around = { ...notRunning, port: this.around.port };
    for (const entrance of [...this.onNetwork.values(), this.internet?.entrance]) entrance?.hangUp();
  }

  stop(): Promise<void> {
    this.rest();
    this.choice = { who: "this-computer", announce: false };
    return this.follow();
  }

  /** One change at a time. */
  private follow(): Promise<void> {
    const work = async () => {
      const who = this.fixed ? "this-computer" : this.choice.who;
      await this.listenOn(who === "network" ? this.addresses : []);
      await (who === "internet" ? this.openTunnel() : this.closeTunnel());
    };
    return (this.queue = this.queue.then(work).catch(this.around.report));
  }

  private async listenOn(addresses: readonly string[]): Promise<void> {
    for (const [address, entrance] of this.onNetwork) {
      if (addresses.includes(address)) continue;
      this.onNetwork.delete(address);
      await entrance.close();
    }
    for (const address of addresses.filter((each) => !this.onNetwork.has(each))) {
      const entrance = new Entrance((socket) => this.around.admit(socket));
      await entrance
        .open(address, this.around.port)
        .then(() => this.onNetwork.set(address, entrance), this.around.report);
    }
  }

  /** The tunnel has a port of its own, so that it alone is believed about who is asking. */
  private async openTunnel(): Promise<void> {
    if (this.internet) return;
    const entrance = new Entrance((socket) => {
      tunnelled.add(socket);
      this.around.admit(socket);
    });
    const onOpen = (address: string) => this.choice.announce && this.around.announce(address);
    this.internet = {
      entrance,
      tunnel: new Tunnel(await entrance.open("127.0.0.1", 0), this.options.data, this.options.tunnel ?? {}, onOpen),
    };
  }

  private async closeTunnel(): Promise<void> {
    const { internet } = this;
    this.internet = undefined;
    await Promise.all([internet?.entrance.close(), internet?.tunnel.stop()]);
  }
}
