export interface Pace {
  readonly perSecond: number;
  readonly burst: number;
}

const SWEEP_EVERY = 60_000;

/** A token bucket for each key. Each is kept as the time at which it will be full again. */
export class Buckets {
  private readonly pace: Pace;
  private readonly fullAt = new Map<string, number>();
  private swept = 0;

  constructor(pace: Pace) {
    this.pace = pace;
  }

  /** Gives 0 if it was taken, or else the milliseconds until it can be. */
  take(key: string, amount = 1, now = performance.now()): number {
    if (now - this.swept > SWEEP_EVERY) this.sweep(now);
    const each = 1000 / this.pace.perSecond;
    const debt = Math.max(0, (this.fullAt.get(key) ?? 0) - now) + amount * each;
    const wait = Math.max(0, debt - this.pace.burst * each);
    if (wait === 0) this.fullAt.set(key, now + debt);
    return wait;
  }

  /** For a cost that is known only afterwards. It may leave the bucket in debt. */
  charge(key: string, amount: number, now = performance.now()): void {
    this.fullAt.set(key, Math.max(now, this.fullAt.get(key) ?? 0) + (1000 * amount) / this.pace.perSecond);
  }

  /** The milliseconds until it is out of debt. */
  owed(key: string, now = performance.now()): number {
    if (now - this.swept > SWEEP_EVERY) this.sweep(now);
    return Math.max(0, (this.fullAt.get(key) ?? 0) - now - (1000 * this.pace.burst) / this.pace.perSecond);
  }

  private sweep(now: number): void {
    this.swept = now;
    for (const [key, at] of this.fullAt) if (at <= now) this.fullAt.delete(key);
  }
}
