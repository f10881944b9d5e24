import type { VapidKeys } from "web-push";
import { newId } from "../../node/secrets.ts";
import type { Database } from "./database.ts";
import { keptSecret } from "./secrets.ts";

/** Stands for the seat in the row of a campaign's webhook, which everyone reads. */
export const CHANNEL = "";

const MOST_DEVICES = 10;

export interface Device {
  readonly keys: { readonly p256dh: string; readonly auth: string };
  /** The page to open. */
  readonly path: string;
  /** Where the page was when it subscribed. */
  readonly origin?: string;
}

export interface Receiver {
  readonly id: string;
  readonly seat: string;
  readonly url: string;
  readonly problem: string | null;
  /** Missing for a webhook. */
  readonly device?: Device;
}

/** Where notices go. Their addresses are credentials, so they stay out of the log. */
export class Receivers {
  private readonly database: Database;

  constructor(database: Database) {
    this.database = database;
  }

  private get rows() {
    return this.database.selectFrom("receivers").select(["id", "seat", "url", "problem", "device"]);
  }

  async called(id: string): Promise<Receiver | undefined> {
    const row = await this.rows.where("id", "=", id).executeTakeFirst();
    return row && receiverFrom(row);
  }

  async of(campaign: string, seat: string): Promise<Receiver[]> {
    const rows = await this.rows
      .where((is) => is.and({ campaign, seat }))
      .orderBy("added", "desc")
      .execute();
    return rows.map(receiverFrom);
  }

  /** A campaign has one webhook, and a seat its ten newest devices. */
  async add(campaign: string, seat: string, url: string, device?: Device): Promise<void> {
    const kept = seat === CHANNEL ? 0 : MOST_DEVICES - 1;
    const others = (await this.of(campaign, seat)).filter((each) => each.url !== url);
    await this.forget(campaign, seat, url);
    for (const { id } of others.slice(kept)) await this.remove(id);
    const row = { id: newId(), campaign, seat, url, added: Date.now(), device: device ? JSON.stringify(device) : null };
    await this.database.insertInto("receivers").values(row).execute();
  }

  /** One address, or else all that the seat has. */
  async forget(campaign: string, seat: string, url?: string): Promise<void> {
    const which = url === undefined ? { campaign, seat } : { campaign, seat, url };
    await this.database
      .deleteFrom("receivers")
      .where((is) => is.and(which))
      .execute();
  }

  async remove(id: string): Promise<void> {
    await this.database.deleteFrom("receivers").where("id", "=", id).execute();
  }

  async move(id: string, url: string): Promise<void> {
    await this.database.updateTable("receivers").set({ url }).where("id", "=", id).execute();
  }

  async note({ id, problem: old }: Receiver, problem: string | null): Promise<void> {
    if (problem !== old) await this.database.updateTable("receivers").set({ problem }).where("id", "=", id).execute();
  }

  /** Made once and kept, because every subscription is tied to them. */
  async pushKeys(): Promise<VapidKeys> {
    const { generateVAPIDKeys } = await import("web-push");
    return JSON.parse(
      await keptSecret(this.database, "web-push", () => JSON.stringify(generateVAPIDKeys())),
    ) as VapidKeys;
  }
}

const receiverFrom = ({ device, ...row }: Omit<Receiver, "device"> & { device: string | null }): Receiver => ({
  ...row,
  device: device === null ? undefined : (JSON.parse(device) as Device),
});
