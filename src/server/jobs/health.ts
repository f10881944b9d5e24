import { basename } from "node:path";
import type { BackupFacts, HealthFacts } from "../../campaign/protocol.ts";
import type { Backup, Backups } from "../store/backups.ts";
import { DAMAGED, isDamage } from "../store/outages.ts";
import type { Store } from "../store/store.ts";

const factsOf = ({ file, made, occasion, bytes }: Backup): BackupFacts => ({
  name: basename(file),
  made: made.toISOString(),
  occasion,
  bytes,
});

/** Whether the database is whole and is being backed up. Once it is found damaged, it takes no more play to lose. */
export class Health {
  damage: string | undefined;
  /** Why the last backup or restore failed. */
  problem: string | undefined;
  private readonly store: Store;
  private readonly backups: Backups;
  private checking: Promise<void> | undefined;
  private sound: Promise<Backup | undefined> | undefined;

  constructor(store: Store, backups: Backups) {
    this.store = store;
    this.backups = backups;
  }

  found(damage: string | undefined): void {
    this.damage ??= damage;
    if (this.damage !== undefined) this.store.log.closed = DAMAGED;
  }

  /** Reads the whole database, on another thread. */
  check(): Promise<void> {
    const read = async () => this.found(this.damage ?? (await this.store.engine.damage()));
    return (this.checking ??= read().finally(() => (this.checking = undefined)));
  }

  /** A fault may be the first sign of damage. A row that is no longer JSON shows as a `SyntaxError`. */
  suspect(error: unknown): void {
    if (isDamage(error) || error instanceof SyntaxError) this.check().catch(() => undefined);
  }

  async settled(): Promise<void> {
    await this.checking?.catch(() => undefined);
  }

  /** A damaged database makes no backups, which would push the sound ones out. */
  async backUp(): Promise<void> {
    if (!(await this.backups.isDue())) return;
    try {
      await this.check();
      if (this.damage === undefined) await this.backups.rotate(this.store.engine);
      this.problem = undefined;
    } catch (error) {
      this.problem = `The last backup failed: ${(error as Error).message}`;
      throw error;
    }
  }

  async facts(): Promise<HealthFacts> {
    await this.settled();
    const sound = this.damage === undefined ? undefined : await (this.sound ??= this.backups.lastSound());
    return {
      damage: this.damage ?? null,
      problem: this.problem ?? null,
      sound: sound ? factsOf(sound) : null,
      backups: (await this.backups.list()).map(factsOf),
    };
  }
}
