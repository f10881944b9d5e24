import { WebSocket } from "partysocket";
import type { Entry } from "../../campaign/entries.ts";
import { SEAT_LOST, type JournalPage, type LiveMessage } from "../../campaign/protocol.ts";
import { withChanges } from "../../campaign/view/changes.ts";
import type { View } from "../../campaign/view/types.ts";
import type { AnyCommand } from "../../catalog/games.ts";
import { Refused } from "../../kernel/refusal.ts";
import { api, UNREACHABLE, uuid } from "../shared/api.ts";
import type { Remembered } from "../shared/remembered.ts";

const PAGE = 60;
const PING_EVERY = 5_000;
const RETRY_AFTER = [500, 1_500, 3_000];

export interface Live {
  readonly status: "connecting" | "live" | "lost" | "seat-lost";
  readonly view?: View;
  readonly entries: readonly Entry[];
  /** The cursor for older entries, if there are any. */
  readonly before: string | null;
  readonly online: readonly string[];
}

type Update = LiveMessage & { type: "update" };

function withUpdate(entries: readonly Entry[], update: Update): readonly Entry[] {
  const known = new Set(entries.map(({ id }) => id));
  const struck = new Set(update.struck);
  return [
    ...entries.map((entry) => (struck.has(entry.id) ? { ...entry, struck: true as const } : entry)),
    ...update.entries.filter(({ id }) => !known.has(id)),
  ];
}

/** One seat's line to its campaign. It reconnects by itself, and then fetches afresh what it shows. */
export class Connection {
  readonly seat: Remembered;
  live: Live = { status: "connecting", entries: [], before: null, online: [] };
  private readonly listeners = new Set<() => void>();
  /** Updates that arrive while the journal is being fetched. They are laid over it when it comes. */
  private meanwhile: Update[] | undefined;

  constructor(seat: Remembered) {
    this.seat = seat;
  }

  readonly subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  /** Gives the function that closes it. */
  open(): () => void {
    const url = `${location.origin.replace(/^http/, "ws")}/api/v1/campaigns/${this.seat.campaign}/live`;
    const socket = new WebSocket(url, [], {
      minReconnectionDelay: 300,
      maxReconnectionDelay: 3_000,
      maxEnqueuedMessages: 0,
    });
    let heard = true;
    const reconnect = () => {
      if (this.live.status === "seat-lost") return;
      this.set({ status: "lost" });
      heard = true;
      socket.reconnect();
    };
    socket.onopen = () => socket.send(this.seat.token);
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      heard = true;
      this.receive(JSON.parse(data) as LiveMessage, reconnect);
    };
    socket.onclose = ({ code }) => {
      if (code === SEAT_LOST) this.set({ status: "seat-lost" });
      if (this.live.status === "seat-lost") socket.close();
      else this.set({ status: "lost" });
    };
    // A dead connection can look open for minutes, so it has to keep answering.
    const heartbeat = setInterval(() => {
      if (socket.readyState !== socket.OPEN) return;
      if (!heard) return reconnect();
      heard = false;
      socket.send("ping");
    }, PING_EVERY);
    addEventListener("offline", reconnect);
    addEventListener("online", reconnect);
    return () => {
      clearInterval(heartbeat);
      removeEventListener("offline", reconnect);
      removeEventListener("online", reconnect);
      socket.onclose = null;
      socket.close();
    };
  }

  /** Calls one of this campaign's routes. */
  call<Answer>(path: string, body?: object): Promise<Answer> {
    return api(`/campaigns/${this.seat.campaign}${path}`, this.seat.token, body);
  }

  /** A command whose answer is lost goes again under the same id, so it is never done twice. */
  async send(command: AnyCommand, id = uuid()): Promise<void> {
    for (const pause of [...RETRY_AFTER, undefined]) {
      try {
        await this.call("/commands", { id, ...command });
        return;
      } catch (error) {
        if (pause === undefined || !(error instanceof Refused) || error.code !== UNREACHABLE) throw error;
        await new Promise((resolve) => setTimeout(resolve, pause));
      }
    }
  }

  async fetchOlder(): Promise<void> {
    const { before } = this.live;
    if (before === null) return;
    const page = await this.call<JournalPage>(`/journal?limit=${PAGE}&before=${before}`);
    if (this.live.before === before)
      this.set({ entries: [...page.entries, ...this.live.entries], before: page.before });
  }

  private receive(message: LiveMessage, reconnect: () => void): void {
    const { view, entries } = this.live;
    if (message.type === "presence") this.set({ online: message.online });
    if (message.type === "view") {
      this.set({ view: message.view });
      this.fetchJournal().catch(() => setTimeout(reconnect, PING_EVERY));
    }
    if (message.type === "update" && view) {
      this.meanwhile?.push(message);
      this.set({ view: withChanges(view, message.changes), entries: withUpdate(entries, message) });
    }
  }

  private async fetchJournal(): Promise<void> {
    const meanwhile: Update[] = [];
    this.meanwhile = meanwhile;
    const page = await this.call<JournalPage>(`/journal?limit=${Math.max(PAGE, this.live.entries.length)}`);
    if (this.meanwhile !== meanwhile) return;
    this.meanwhile = undefined;
    const status = this.live.status === "seat-lost" ? "seat-lost" : "live";
    this.set({ status, entries: meanwhile.reduce(withUpdate, page.entries), before: page.before });
  }

  private set(fields: Partial<Live>): void {
    this.live = { ...this.live, ...fields };
    for (const listener of this.listeners) listener();
  }
}
