import type { Decided } from "../campaign/decide.ts";
import { entryAt, EVERYONE, readerAt } from "../campaign/journal.ts";
import type { LiveMessage } from "../campaign/protocol.ts";
import type { Rules } from "../campaign/rules.ts";
import type { Seat, State } from "../campaign/state.ts";
import { changesBetween } from "../campaign/view/changes.ts";
import { Memo } from "../campaign/view/memo.ts";
import type { View } from "../campaign/view/types.ts";
import { viewFor } from "../campaign/view/view.ts";

/** One open connection. */
export interface Line {
  send(text: string): void;
  /** Closes it for good, because its seat or token is gone. */
  dismiss(): void;
}

interface Watched {
  readonly lines: Set<Line>;
  readonly memo: Memo;
  view: View;
}

/** Which readers have which old entries. */
export type Readers = readonly { readonly id: string; readonly reader: string }[];

const say = (lines: Iterable<Line>, message: LiveMessage) => {
  const text = JSON.stringify(message);
  for (const line of lines) line.send(text);
};

/** The seats that are connected to one campaign, and what each was last shown. */
export class Watchers {
  private readonly rules: () => Rules;
  private readonly seats = new Map<string, Watched>();

  constructor(rules: () => Rules) {
    this.rules = rules;
  }

  get empty(): boolean {
    return this.seats.size === 0;
  }

  has(seat: string): boolean {
    return this.seats.has(seat);
  }

  add(state: State, seat: Seat, line: Line): void {
    const known = this.seats.get(seat.id);
    const memo = known?.memo ?? new Memo();
    const watched = known ?? { lines: new Set<Line>(), memo, view: viewFor(this.rules(), state, seat, memo) };
    watched.lines.add(line);
    this.seats.set(seat.id, watched);
    say([line], { type: "view", view: watched.view });
    this.tellPresence(known && [line]);
  }

  remove(seat: string, line: Line): void {
    const lines = this.seats.get(seat)?.lines;
    if (!lines?.delete(line) || lines.size > 0) return;
    this.seats.delete(seat);
    this.tellPresence();
  }

  dismiss(seat: string): void {
    for (const line of this.seats.get(seat)?.lines ?? []) {
      this.remove(seat, line);
      line.dismiss();
    }
  }

  /** Filters first and compares after. `old` is what the command revised, or else struck. */
  publish({ state, journal, revisions, proof }: Omit<Decided, "seat" | "events">, old: Readers = []): void {
    for (const [id, watched] of this.seats) {
      const seat = state.table.seats[id];
      if (!seat) {
        this.dismiss(id);
        continue;
      }
      const view = viewFor(this.rules(), state, seat, watched.memo);
      const changes = changesBetween(watched.view, view);
      watched.view = view;
      const entries = journal.flatMap((readings) => entryAt(seat, readings) ?? []);
      const read = new Set(
        old.filter(({ reader }) => reader === EVERYONE || reader === readerAt(seat)).map(({ id }) => id),
      );
      const revised = revisions.filter(({ id }) => read.has(id));
      const struck = revisions.length > 0 ? [] : [...read];
      if (changes.length + entries.length + struck.length + revised.length > 0)
        say(watched.lines, { type: "update", changes, entries, struck, revised, proof });
    }
  }

  private tellPresence(lines: Iterable<Line> = [...this.seats.values()].flatMap((each) => [...each.lines])): void {
    say(lines, { type: "presence", online: [...this.seats.keys()] });
  }
}
