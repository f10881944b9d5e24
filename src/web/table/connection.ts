import { withChanges } from "../../campaign/engine/projection/changes.ts";
import { CAMPAIGN_GONE, type LiveMessage, type Receipt } from "../../campaign/protocol.ts";
import type { Entry } from "../../kit/entries.ts";
import { Refused } from "../../kit/refusal.ts";
import { api, UNREACHABLE, uuid } from "../../kit/ui/api.ts";
import { pause } from "../../kit/ui/pause.ts";
import type { AnyCommand } from "../../kit/ui/table/commands.ts";
import type { View } from "../../kit/view.ts";
import { DiceWatch } from "../dice/watch.ts";
import type { Remembered } from "../shared/remembered.ts";
import { nothingRead, Reader, type Reading } from "../story/reader.ts";
import { openLine } from "./line.ts";

const CATCH_UP_AGAIN = 5_000;
const RETRY_AFTER = [500, 1_500, 3_000];

export interface Live extends Reading {
  readonly status: "connecting" | "live" | "lost" | "seat-lost";
  /** The seat was lost with its whole campaign. */
  readonly deleted?: boolean;
  readonly view?: View;
  /** Goes up when the seat's role changes to one that may see less. Nothing from before may then stay on the page. */
  readonly demotions: number;
  readonly online: readonly string[];
  /** How far the server has come, from 0 to 1, with a long command of this seat's. */
  readonly progress?: number;
  /** The last place on the map that someone pointed at. */
  readonly ping?: LiveMessage & { type: "ping" };
}

export const roleIn = ({ seats, campaign }: View) => seats[campaign.table.seat]?.role;

/** One seat's line to its campaign. It reconnects by itself, and then fetches afresh what it shows. */
export class Connection {
  readonly seat: Remembered;
  live: Live = { status: "connecting", online: [], demotions: 0, ...nothingRead };
  readonly reader = new Reader({
    call: (path, body) => this.call(path, body),
    get: () => this.live,
    set: (fields) => this.set(fields),
  });
  readonly dice: DiceWatch;
  private sending = 0;
  private readonly listeners = new Set<() => void>();
  private readonly hearers = new Set<(entries: readonly Entry[]) => void>();

  constructor(seat: Remembered) {
    this.seat = seat;
    this.dice = new DiceWatch(seat.campaign, () => this.set({}));
  }

  readonly subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  /** Tells of entries as they are written, wherever in the story the reader is. */
  onEntries(hearer: (entries: readonly Entry[]) => void): () => void {
    this.hearers.add(hearer);
    return () => void this.hearers.delete(hearer);
  }

  /** Gives the function that closes it. */
  open(): () => void {
    const line = openLine(this.seat.campaign, this.seat.token, {
      hear: (message) => this.receive(message, () => this.live.status !== "seat-lost" && line.reconnect()),
      lost: () => this.set({ status: "lost" }),
      dismissed: (reason) => {
        line.close();
        this.set({ status: "seat-lost", deleted: reason === CAMPAIGN_GONE });
      },
    });
    return () => line.close();
  }

  /** Calls one of this campaign's routes. */
  async call<Answer>(path: string, body?: object): Promise<Answer> {
    if (body) this.sending++;
    try {
      return await api(`/campaigns/${this.seat.campaign}${path}`, this.seat.token, body);
    } finally {
      if (body && --this.sending === 0 && this.live.progress !== undefined) this.set({ progress: undefined });
    }
  }

  async send(command: AnyCommand, id = uuid()): Promise<void> {
    await this.receiptFor(command, id);
  }

  /** A command whose answer is lost goes again under the same id, so it is never done twice. */
  async receiptFor(command: AnyCommand, id = uuid()): Promise<Receipt> {
    for (let tries = 0; ; tries++) {
      try {
        const receipt = await this.call<Receipt>("/commands", { id, ...command });
        this.dice.answered(id, receipt.proof);
        return receipt;
      } catch (error) {
        const wait = RETRY_AFTER[tries];
        if (wait === undefined || !(error instanceof Refused) || error.code !== UNREACHABLE) throw error;
        await pause(wait);
      }
    }
  }

  private receive(message: LiveMessage, reconnect: () => void): void {
    const { view } = this.live;
    if (message.type === "ping") this.set({ ping: message });
    if (message.type === "progress" && this.sending > 0) this.set({ progress: message.share });
    if (message.type === "presence") this.set({ online: message.online });
    if (message.type === "view") {
      this.show(message.view);
      this.dice.connected((before = "") => this.call(`/dice?before=${before}`));
      this.catchUp(reconnect);
    }
    if (message.type === "update" && view) {
      const changed = withChanges(view, message.changes);
      if (message.proof) this.dice.rolled(message.proof, changed.chains);
      else if (changed.chains !== view.chains) this.dice.promised(changed.chains);
      if (this.show(changed)) this.catchUp(reconnect);
      this.reader.take(message);
      for (const hearer of this.hearers) hearer(message.entries);
    }
  }

  /** True if the seat has another role now, or a scene has been shared, so that its story has to be fetched again. */
  private show(view: View): boolean {
    const { view: old, demotions } = this.live;
    const recast = old !== undefined && roleIn(old) !== roleIn(view);
    const shared = Object.values(view.scenes).some(({ id, shared }) => shared && old && !old.scenes[id]?.shared);
    if (recast || shared) this.reader.forget();
    this.set({ view, demotions: demotions + Number(recast && roleIn(view) !== "storyteller") });
    return recast || shared;
  }

  private catchUp(reconnect: () => void): void {
    this.reader.catchUp().then(
      () => this.live.status !== "seat-lost" && this.set({ status: "live" }),
      () => setTimeout(reconnect, CATCH_UP_AGAIN),
    );
  }

  private set(fields: Partial<Live>): void {
    this.live = { ...this.live, ...fields };
    for (const listener of this.listeners) listener();
  }
}
