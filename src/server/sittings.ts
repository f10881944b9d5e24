import { found } from "../campaign/decide.ts";
import type { Circumstances } from "../campaign/decision.ts";
import { refuse } from "../kernel/refusal.ts";
import { rulesFor } from "../node/rules.ts";
import { hashOf, newId, newSecret } from "../node/secrets.ts";
import { accepted, Sitting } from "./sitting.ts";
import type { Store } from "./store/store.ts";

/** The campaigns that are in memory. */
export class Sittings {
  private readonly store: Store;
  private readonly circumstances: (nonce?: string) => Circumstances;
  private readonly open = new Map<string, Sitting>();
  private readonly usedLately = new Set<string>();

  constructor(store: Store, circumstances: (nonce?: string) => Circumstances) {
    this.store = store;
    this.circumstances = circumstances;
  }

  async found(name: string, game: string, magic?: string): Promise<{ id: string; token: string; invite: string }> {
    const circumstances = this.circumstances();
    const decided = accepted(found(rulesFor(game, magic), name, circumstances));
    const [id, token, invite] = [newId(), newSecret(), newSecret()];
    const stamp = { campaign: id, command: "found", at: circumstances.now, invite, tokenHash: hashOf(token) };
    await this.store.log.append({ ...decided, ...stamp });
    return { id, token, invite };
  }

  async of(id: string): Promise<Sitting> {
    const cached = this.open.get(id);
    const row = cached ? undefined : await this.store.keys.campaignCalled(id);
    // Looked up again, because another request may have opened it during the wait.
    const sitting = this.open.get(id) ?? (row && new Sitting(id, row.game, this.store, this.circumstances));
    if (!sitting) refuse("not-found", "There is no such campaign.");
    this.open.set(id, sitting);
    this.usedLately.add(id);
    return sitting;
  }

  /** Lets go of the campaigns that nobody watches and nobody has used since the last sweep. */
  sweep(): void {
    for (const [id, sitting] of this.open) if (sitting.watchers.empty && !this.usedLately.has(id)) this.open.delete(id);
    this.usedLately.clear();
  }
}
