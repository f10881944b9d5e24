interface Closing {
  once(event: "close", listener: () => void): unknown;
}

/** Counts what each key has open at once. */
export class Crowd {
  private readonly most: number;
  private readonly open = new Map<string, Set<Closing>>();

  constructor(most: number) {
    this.most = most;
  }

  /** False if there is no room. It leaves by itself when it closes. */
  enter(key: string, thing: Closing): boolean {
    const own = this.open.get(key) ?? new Set();
    if (own.size >= this.most) return false;
    this.open.set(key, own.add(thing));
    thing.once("close", () => this.leave(key, thing));
    return true;
  }

  leave(key: string, thing: Closing): void {
    const own = this.open.get(key);
    if (own?.delete(thing) && own.size === 0) this.open.delete(key);
  }
}
