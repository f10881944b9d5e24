/** Runs each key's work one piece at a time, so that no campaign has a queue in front of another's in a shared pool. */
export class Turns {
  private readonly last = new Map<string, Promise<unknown>>();

  take<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    const result = (this.last.get(key) ?? Promise.resolve()).then(work);
    const leave = () => this.last.get(key) === done && this.last.delete(key);
    const done: Promise<unknown> = result.then(leave, leave);
    this.last.set(key, done);
    return result;
  }
}
