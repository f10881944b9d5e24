import { SCREEN } from "../../kit/roles.ts";
import { changesBetween } from "../../campaign/engine/projection/changes.ts";
import { Memo } from "../../campaign/engine/projection/memo.ts";
import { viewFor } from "../../campaign/engine/projection/view.ts";
import type { Rules } from "../../campaign/engine/rules.ts";
import type { State } from "../../campaign/engine/state.ts";
import { CAMPAIGN_GONE, type LiveMessage } from "../../campaign/protocol.ts";
import { watcherCalled } from "../../campaign/seats/screen.ts";
import type { Seat } from "../../campaign/seats/state.ts";
import { entryAt, EVERYONE, readerAt } from "../../campaign/story/journal.ts";
import type { Point } from "../../kit/maps/plan.ts";
import type { Steps } from "../../kit/steps.ts";
import type { View } from "../../kit/view.ts";
import type { Signal } from "../store/database.ts";
import type { News } from "../store/news.ts";
import { Presence } from "./presence.ts";

/** One open connection. */
export interface Line {
  /** Its page is out of sight, or has gone quiet. Its seat is then not at the table. */
  hidden?: boolean;
  send(text: string): void;
  /** Closes it for good, because its seat or token is gone, or else for the `reason` given. */
  dismiss(reason?: string): void;
  /** Closes it so that it connects again. */
  drop(): void;
}

/** What a seat's last view was made from. */
interface Shown {
  readonly rules: Rules;
  readonly state: State;
  readonly seat: Seat;
}

interface Watched {
  readonly lines: Set<Line>;
  shown: Shown;
  /** That view. It is ten times the size of the state, so it is kept only during play. */
  kept?: { readonly memo: Memo; view: View };
}

function keptFor(watched: Watched) {
  if (watched.kept) return watched.kept;
  const [{ rules, state, seat }, memo] = [watched.shown, new Memo()];
  return (watched.kept = { memo, view: viewFor(rules, state, seat, memo) });
}

const say = (lines: Iterable<Line>, message: LiveMessage) => {
  const text = JSON.stringify(message);
  for (const line of lines) line.send(text);
};

function update(watched: Watched, shown: Shown, { journal, revisions, proof, old = [] }: News): void {
  const { rules, state, seat } = shown;
  const kept = keptFor(watched);
  const view = viewFor(rules, state, seat, kept.memo);
  const changes = changesBetween(kept.view, view);
  kept.view = view;
  watched.shown = shown;
  const entries = journal.flatMap((readings) => entryAt(seat, readings) ?? []);
  const read = new Set(
    old.filter(({ reader }) => reader === EVERYONE || reader === readerAt(seat)).map(({ id }) => id),
  );
  const revised = revisions.filter(({ id }) => read.has(id));
  const struck = revisions.length > 0 ? [] : [...read];
  if (changes.length + entries.length + struck.length + revised.length > 0)
    say(watched.lines, { type: "update", changes, entries, struck, revised, proof });
}

/** The seats that are connected to one campaign, and what each was last shown. */
export class Watchers {
  private readonly campaign: string;
  private readonly rules: () => Rules;
  private readonly signal: (signal: Signal) => void;
  private readonly report: (error: unknown) => void;
  private readonly seats = new Map<string, Watched>();
  private readonly elsewhere = new Presence();

  constructor(
    campaign: string,
    rules: () => Rules,
    signal: (signal: Signal) => void,
    report: (error: unknown) => void,
  ) {
    this.report = report;
    this.campaign = campaign;
    this.rules = rules;
    this.signal = signal;
  }

  get empty(): boolean {
    return this.seats.size === 0;
  }

  has(seat: string): boolean {
    return this.online.includes(seat);
  }

  add(state: State, seat: Seat, line: Line): void {
    const known = this.seats.get(seat.id);
    const rules = this.rules();
    const watched: Watched = known ?? { lines: new Set(), shown: { rules, state, seat } };
    const before = this.here.join();
    const view = watched.kept?.view ?? viewFor(rules, state, seat);
    watched.lines.add(line);
    this.seats.set(seat.id, watched);
    say([line], { type: "view", view });
    const same = this.here.join() === before;
    this.tellPresence(same ? [line] : undefined);
    if (!same) this.signalPresence();
  }

  remove(seat: string, line: Line): void {
    this.changingHere(() => {
      const lines = this.seats.get(seat)?.lines;
      if (lines?.delete(line) && lines.size === 0) this.seats.delete(seat);
    });
  }

  setHidden(line: Line, hidden: boolean): void {
    if (hidden !== (line.hidden ?? false)) this.changingHere(() => (line.hidden = hidden));
  }

  /** In every process. */
  dismiss(seat: string): void {
    this.dismissHere(seat);
    this.signal({ type: "dismissed", campaign: this.campaign, seat });
  }

  /** The campaign has been deleted. */
  dismissAll(): void {
    for (const seat of this.seats.keys()) this.dismissHere(seat, CAMPAIGN_GONE);
  }

  drop(): void {
    for (const line of this.lines) line.drop();
  }

  /** Lets go of the views, which the next command builds again. */
  rest(): void {
    for (const watched of this.seats.values()) watched.kept = undefined;
  }

  /** From another process. */
  hear(signal: Signal, from: string): void {
    if (signal.type === "dismissed") this.dismissHere(signal.seat);
    if (signal.type === "pinged") this.pingHere(signal.scene, signal.seat, signal.at);
    if (signal.type !== "present") return;
    this.notingPresence(() => this.elsewhere.note(from, signal.seats) && !this.empty && this.signalPresence());
  }

  beat(): void {
    this.notingPresence(() => this.elsewhere.beat());
    this.signalPresence();
  }

  private dismissHere(seat: string, reason?: string): void {
    for (const line of this.seats.get(seat)?.lines ?? []) {
      this.remove(seat, line);
      line.dismiss(reason);
    }
  }

  /** Filters first and compares after, a seat at a time. */
  *publishing(state: State, news: News): Steps {
    const rules = this.rules();
    for (const [id, watched] of this.seats) {
      yield 0;
      const seat = watcherCalled(rules, state, id);
      try {
        if (seat) update(watched, { rules, state, seat }, news);
        else this.dismissHere(id);
      } catch (error) {
        // The command is saved, so the other seats must hear of it. This one starts again from a whole view.
        this.report(error);
        this.changingHere(() => this.seats.delete(id));
        for (const line of watched.lines) line.drop();
      }
    }
  }

  /** Only the sender hears how far their long command has got, for it may be a secret. */
  tellProgress(seat: string, share: number): void {
    say(this.seats.get(seat)?.lines ?? [], { type: "progress", share });
  }

  ping(scene: string, seat: string, at: Point): void {
    this.pingHere(scene, seat, at);
    this.signal({ type: "pinged", campaign: this.campaign, scene, seat, at });
  }

  private pingHere(scene: string, seat: string, at: Point): void {
    const looking = [...this.seats.values()].filter((watched) => {
      const { campaign, map } = keptFor(watched).view;
      return campaign.now.scene === scene && map.board;
    });
    say(
      looking.flatMap(({ lines }) => [...lines]),
      { type: "ping", seat, at },
    );
  }

  private get lines(): Line[] {
    return [...this.seats.values()].flatMap((each) => [...each.lines]);
  }

  private get here(): string[] {
    return [...this.seats].flatMap(([id, { lines }]) =>
      id !== SCREEN && [...lines].some(({ hidden }) => !hidden) ? [id] : [],
    );
  }

  private get online(): string[] {
    return [...new Set([...this.here, ...this.elsewhere.seats])];
  }

  private changingHere(change: () => unknown): void {
    const before = this.here.join();
    this.notingPresence(change);
    if (this.here.join() !== before) this.signalPresence();
  }

  private tellPresence(lines = this.lines): void {
    say(lines, { type: "presence", online: this.online });
  }

  private notingPresence(change: () => unknown): void {
    const before = this.online.join();
    change();
    if (this.online.join() !== before) this.tellPresence();
  }

  private signalPresence(): void {
    this.signal({ type: "present", campaign: this.campaign, seats: this.here });
  }
}
