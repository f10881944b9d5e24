import { found } from "../../campaign/engine/decide.ts";
import { refuse } from "../../kit/refusal.ts";
import { hashOf, newId, newSecret } from "../../node/secrets.ts";
import type { Signal } from "../store/database.ts";
import { accepted, type Dependencies, LiveCampaign } from "./campaign.ts";

/** The campaigns that are in memory. */
export class LiveCampaigns {
  private readonly around: Dependencies;
  private readonly open = new Map<string, LiveCampaign>();
  /** Those that were swept away. A slow request may still hold one, and a second copy would not see what it does. */
  private readonly swept = new Map<string, WeakRef<LiveCampaign>>();
  private readonly usedLately = new Set<string>();

  constructor(around: Dependencies) {
    this.around = around;
  }

  get size(): number {
    return this.open.size;
  }

  async found(name: string, game: string, magic?: string): Promise<{ id: string; token: string; invite: string }> {
    const circumstances = this.around.circumstances();
    const decided = accepted(found(this.around.catalog.rulesFor(game, magic), name, circumstances));
    const [id, token, invite] = [newId(), newSecret(), newSecret()];
    const stamp = { campaign: id, command: "found", at: circumstances.now, invite, tokenHash: hashOf(token) };
    await this.around.store.log.append({ ...decided, ...stamp, bytes: 0 });
    return { id, token, invite };
  }

  async of(id: string): Promise<LiveCampaign> {
    const row = this.inMemory(id) ? undefined : await this.around.store.campaigns.called(id);
    // Looked up again, because another request may have opened it during the wait.
    const live = this.inMemory(id) ?? (row && new LiveCampaign(id, row.game, this.around));
    if (!live) refuse("not-found", "There is no such campaign.");
    this.open.set(id, live);
    this.swept.delete(id);
    this.usedLately.add(id);
    return live;
  }

  async remove(id: string): Promise<void> {
    const { campaigns } = this.around.store;
    await campaigns.setStatus(id, "leaving");
    await this.refresh(id);
    this.open.delete(id);
    this.swept.delete(id);
    await campaigns.purge(id);
    this.around.store.keys.forget();
  }

  /** After a change to a campaign that was not a command. */
  async refresh(id: string): Promise<void> {
    await this.inMemory(id)?.refresh();
  }

  /** From another process. */
  hear(signal: Signal, from: string): void {
    const live = this.open.get(signal.campaign);
    if (signal.type === "changed") void live?.refresh();
    else live?.watchers.hear(signal, from);
  }

  /** Makes up for any signal that was lost, and for any process that has died. */
  beat(): void {
    for (const live of this.open.values()) {
      if (live.watchers.empty) continue;
      live.watchers.beat();
      void live.refresh();
    }
  }

  /** Makes everyone connect again, and so show their token again. */
  dropLines(): void {
    for (const { watchers } of this.open.values()) watchers.drop();
  }

  /** A campaign that nobody has used since the last sweep leaves memory, or rests if someone is watching. */
  sweep(): void {
    for (const [id, held] of this.swept) if (!held.deref()) this.swept.delete(id);
    for (const [id, live] of this.open) {
      if (this.usedLately.has(id)) continue;
      live.rest();
      if (!live.watchers.empty) continue;
      this.open.delete(id);
      this.swept.set(id, new WeakRef(live));
    }
    this.usedLately.clear();
  }

  private inMemory(id: string): LiveCampaign | undefined {
    return this.open.get(id) ?? this.swept.get(id)?.deref();
  }
}
