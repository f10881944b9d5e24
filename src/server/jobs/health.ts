import { basename } from "node:path";
import type { BackupFacts, HealthFacts } from "../../campaign/protocol.ts";
import { refuse, refuseIf } from "../../kit/refusal.ts";
import { newId } from "../../node/secrets.ts";
import { type Backup, Backups } from "../store/backups.ts";
import { DAMAGED, isDamage } from "../store/outages.ts";
import { SecondFolder } from "../store/second-folder.ts";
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
  readonly backups: Backups;
  private readonly store: Store;
  private readonly second: SecondFolder;
  private readonly daily: boolean;
  private readonly run = newId();
  private checking: Promise<void> | undefined;
  private working: Promise<unknown> = Promise.resolve();

  constructor(store: Store, { data, now, backups = true }: { data: string; now?: () => Date; backups?: boolean }) {
    this.store = store;
    this.backups = new Backups(data, now);
    this.second = new SecondFolder(data, now);
    this.daily = backups;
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
    await this.working;
    await this.checking?.catch(() => undefined);
  }

  /** The hourly chore and the host's buttons must not write the same file at once. */
  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = this.working.then(work);
    this.working = done.catch(() => undefined);
    return done;
  }

  /** A damaged database makes no backups, which would push the sound ones out. */
  private async write(make: () => Promise<unknown>): Promise<void> {
    try {
      await this.check();
      if (this.damage === undefined) await make();
      this.problem = undefined;
    } catch (error) {
      this.problem = `The last backup failed: ${(error as Error).message}`;
      throw error;
    }
  }

  private async byHand(): Promise<void> {
    await this.write(() => this.backups.make(this.store.engine, "by-hand")).catch((error: unknown) =>
      refuse("unavailable", `The backup failed: ${(error as Error).message}`),
    );
    refuseIf(this.store.log.closed);
  }

  /** Makes the day's backup if it is due, and any copy that the second folder lacks. */
  backUp(): Promise<void> {
    return this.inTurn(async () => {
      try {
        if (await this.backups.isDue()) await this.write(() => this.backups.rotate(this.store.engine));
      } finally {
        await this.second.keepUp(this.backups);
      }
    });
  }

  backUpNow(): Promise<void> {
    return this.inTurn(async () => {
      await this.byHand();
      await this.second.keepUp(this.backups);
    });
  }

  /** A folder is taken only once it holds a sound copy. */
  copyTo(folder: string | null): Promise<void> {
    return this.inTurn(async () => {
      if (folder === null) return this.second.forget();
      const checked = await this.second.checked(folder);
      if (!(await this.backups.lastSound())) await this.byHand();
      return this.second.choose(checked, this.backups);
    });
  }

  async facts(): Promise<HealthFacts> {
    await this.checking?.catch(() => undefined);
    const [last] = await this.backups.ofPlay();
    const sound = last && (await this.backups.isSound(last.file)) ? last : await this.backups.lastSound();
    return {
      damage: this.damage ?? null,
      problem: this.problem ?? null,
      last: last ? factsOf(last) : null,
      sound: sound ? factsOf(sound) : null,
      backups: (await this.backups.list()).map(factsOf),
      folder: this.backups.folder,
      daily: this.daily,
      second: this.second.facts(),
      run: this.run,
    };
  }
}
