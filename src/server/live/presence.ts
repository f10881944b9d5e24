/** Each process repeats who is with it at every beat, so one that has missed two is gone. */
export const BEAT = 20_000;

/** The seats of one campaign that are connected to other processes. */
export class Presence {
  private readonly processes = new Map<string, { seats: readonly string[]; missed: number }>();

  get seats(): string[] {
    return [...this.processes.values()].flatMap(({ seats }) => seats);
  }

  /** True for a process that was not known to have anyone. */
  note(process: string, seats: readonly string[]): boolean {
    const known = this.processes.delete(process);
    if (seats.length > 0) this.processes.set(process, { seats, missed: 0 });
    return !known && seats.length > 0;
  }

  beat(): void {
    for (const [process, each] of this.processes) if (++each.missed > 2) this.processes.delete(process);
  }
}
