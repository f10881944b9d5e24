import { setTimeout as pause } from "node:timers/promises";
import QuickLRU from "quick-lru";
import { admit, decide, type Decided, deciding } from "../../campaign/engine/decide.ts";
import type { Circumstances, Recalled } from "../../campaign/engine/decision.ts";
import { recallFor } from "../../campaign/engine/perform.ts";
import { previewing } from "../../campaign/engine/preview.ts";
import { viewFor } from "../../campaign/engine/projection/view.ts";
import type { Rules } from "../../campaign/engine/rules.ts";
import type { State } from "../../campaign/engine/state.ts";
import { changeOfPictures } from "../../campaign/maps/pictures.ts";
import type { DicePage, Receipt, RewindPreview } from "../../campaign/protocol.ts";
import { rollsLostTo, standing } from "../../campaign/rewinds/commands.ts";
import { mapsLostTo } from "../../campaign/rewinds/rewind.ts";
import { linkOf } from "../../campaign/rolls/view.ts";
import { watcherCalled } from "../../campaign/seats/screen.ts";
import type { Seat } from "../../campaign/seats/state.ts";
import { entryAt, EVERYONE, readerAt } from "../../campaign/story/journal.ts";
import { randomDice } from "../../dice/index.ts";
import type { Request } from "../../kit/command.ts";
import type { Entry } from "../../kit/entries.ts";
import { type Refusal, refuse, Refused, refuseIf } from "../../kit/refusal.ts";
import { type Role, SCREEN } from "../../kit/roles.ts";
import type { View } from "../../kit/view.ts";
import type { Catalog } from "../../node/catalog.ts";
import { checkIcons } from "../../node/emblems/emblems.ts";
import { hashOf, newId, newSecret } from "../../node/secrets.ts";
import { firstStoryteller, nextCommand, pausing } from "../../storyteller/computer.ts";
import { noticesOf } from "../jobs/notices.ts";
import type { Signal } from "../store/database.ts";
import { Journal, readersOf, readingsAfter, storytellersJournal } from "../store/journal.ts";
import type { Head } from "../store/log.ts";
import { newsAt, type Readers } from "../store/news.ts";
import { Pictures } from "../store/pictures.ts";
import { proofAt, proofsOf } from "../store/proofs.ts";
import { isSnapshotDue, keepSnapshot } from "../store/snapshots.ts";
import type { Store } from "../store/store.ts";
import type { Commit } from "../store/write.ts";
import { History } from "./history.ts";
import { inSlices } from "./slices.ts";
import { type Line, Watchers } from "./watchers.ts";

export const MOST_STORY_BYTES = 1_000_000_000;

export interface Dependencies {
  readonly store: Store;
  readonly catalog: Catalog;
  readonly circumstances: (nonce?: string) => Circumstances;
  /** The most that a campaign's story may take, in bytes. */
  readonly quota: number;
  readonly report: (error: unknown) => void;
}

type Stamp = Pick<Commit, "command" | "at" | "notices" | "tokenHash">;

interface Sent {
  readonly seat: string;
  readonly command: string;
}

export function accepted(result: Decided | Refusal): Decided {
  if ("code" in result) throw new Refused(result);
  return result;
}

const seatIn = (rules: Rules, state: State, id: string): Seat =>
  watcherCalled(rules, state, id) ?? refuse("unauthorized", "This seat is no longer at the table.");

/** One campaign in memory. It takes one thing at a time: catch up, decide, commit, and only then publish. */
export class LiveCampaign {
  readonly watchers: Watchers;
  private readonly id: string;
  private readonly game: string;
  private readonly store: Store;
  private readonly history: History;
  private readonly around: Dependencies;
  private state: State | undefined;
  private head: Head | undefined;
  /** By seat and id: the versions of the last commands. */
  private readonly lately = new QuickLRU<string, number>({ maxSize: 50 });
  private queue: Promise<unknown> = Promise.resolve();

  constructor(id: string, game: string, around: Dependencies) {
    const { store, report } = around;
    this.id = id;
    this.game = game;
    this.store = store;
    this.around = around;
    this.history = new History(store.log, id, around.catalog.rulesFor(game));
    const signal = (sent: Signal) => void store.engine.signal(store.database, [sent]).catch(report);
    this.watchers = new Watchers(id, () => this.rules, signal, report);
  }

  /** They change if the campaign takes up a magic system. */
  get rules(): Rules {
    return this.around.catalog.rulesFor(this.game, this.state?.table.magic);
  }

  /** Runs a command once, however often it is sent, and gives what it added to the seat's journal. */
  command(seatId: string, command: string, request: Request, unattended = false): Promise<Receipt> {
    const once = async (state: State) => {
      const seat = seatIn(this.rules, state, seatId);
      const { receipt, bytes } = this.head ?? {};
      if (receipt) return this.receiptFor(seat, receipt);
      try {
        return await this.attempt(state, seat, command, request, unattended);
      } catch (error) {
        // Unless the database was asked, this may be an old command sent again, and refused only because it was done.
        const unasked = error instanceof Refused && this.store.engine.alone && this.head?.bytes === bytes;
        const earlier = unasked && (await this.store.log.head(this.id, seatId, command))?.receipt;
        if (earlier) return this.receiptFor(seat, earlier);
        throw error;
      }
    };
    return this.untilCommitted(once, { seat: seatId, command });
  }

  /** Takes in, and publishes, whatever another process has done. */
  async refresh(): Promise<void> {
    await this.inTurn(() => undefined, undefined, "afresh").catch(
      (error: unknown) => error instanceof Refused || this.around.report(error),
    );
  }

  /** Lets go of all that only makes play quicker. */
  rest(): void {
    this.watchers.rest();
    this.history.forget();
  }

  /** A command of the server's own, in the first Storyteller's name. */
  async unattended(command: string, request: Request): Promise<void> {
    const seat = await this.inTurn(firstStoryteller);
    if (seat) await this.command(seat.id, command, request, true);
  }

  /** Sends the computer Storyteller's next command, if it has one. */
  async storytell(): Promise<void> {
    await this.untilCommitted(async (state) => {
      const [seat, request] = [firstStoryteller(state), nextCommand(this.rules, state)];
      if (!seat || !request) return "nothing";
      // A refused command may have spent its dice, and so moved the state on.
      const send = (sent: Request) => this.attempt(this.state ?? state, seat, newId(), sent, true);
      return send(request).catch((error: unknown) => {
        if (error instanceof Refused && error.code !== "unavailable") return send(pausing(error.message));
        throw error;
      });
    });
  }

  admit(newcomer: { name: string; role: Role }): Promise<{ seat: string; token: string }> {
    return this.untilCommitted(async (state) => {
      this.checkOpen();
      const circumstances = this.around.circumstances();
      const decided = accepted(admit(this.rules, state, newcomer, circumstances));
      const token = newSecret();
      const written = await this.commit(decided, {
        command: "sit down",
        at: circumstances.now,
        tokenHash: hashOf(token),
      });
      return written ? { seat: decided.seat, token } : undefined;
    });
  }

  seats(): Promise<Seat[]> {
    return this.inTurn((state) => Object.values(state.table.seats));
  }

  seat(id: string): Promise<Seat> {
    return this.inTurn((state) => seatIn(this.rules, state, id));
  }

  view(seat: string): Promise<View> {
    return this.inTurn((state) => viewFor(this.rules, state, seatIn(this.rules, state, seat)));
  }

  watch(seat: string, line: Line): Promise<void> {
    const added = this.inTurn((state) => this.watchers.add(state, seatIn(this.rules, state, seat), line));
    // A first view is costly, and a hundred seats may come at once.
    this.queue = this.queue.then(() => pause(1));
    return added;
  }

  /** Reads how things stand, as one seat. */
  read<Result>(seat: string, reading: (state: State, seat: Seat) => Result | Promise<Result>): Promise<Result> {
    return this.inTurn((state) => reading(state, seatIn(this.rules, state, seat)));
  }

  /** The same, as the server itself. */
  peek<Result>(reading: (state: State) => Result | Promise<Result>): Promise<Result> {
    return this.inTurn(reading);
  }

  journalOf(seat: Seat): Journal {
    return new Journal(this.store.engine, this.id, readerAt(seat));
  }

  get publicJournal(): Journal {
    return new Journal(this.store.engine, this.id, EVERYONE);
  }

  preview(seatId: string, request: Request): Promise<readonly Entry[]> {
    return this.read(seatId, async (state, seat) => {
      const { journal } = accepted(
        await inSlices(previewing(this.rules, state, seatId, request, this.around.circumstances())),
      );
      return journal.flatMap((readings) => entryAt(seat, readings) ?? []);
    });
  }

  /** How things would stand after a command. It has dice of its own, and nothing is kept. */
  suppose(seatId: string, request: Request): Promise<State> {
    const circumstances = {
      ...this.around.circumstances(),
      dice: { open: randomDice(), secret: randomDice() },
      seeds: undefined,
    };
    return this.inTurn((state) => accepted(decide(this.rules, state, seatId, request, circumstances)).state);
  }

  dice(seat: string, before?: string): Promise<DicePage> {
    return this.read(seat, async ({ table }) => ({
      ...(await proofsOf(this.store.database, this.id, before)),
      chains: Object.fromEntries(Object.entries(table.chains).map(([id, chain]) => [id, linkOf(chain)])),
    }));
  }

  previewRewind(entry: string): Promise<RewindPreview> {
    return this.inTurn(async (state) => {
      const journal = storytellersJournal(this.store.engine, this.id);
      const { recalled, struck = [] } = await this.recall(journal, { entry, withPlay: true });
      const { before = { version: state.version, play: state.play } } = standing(recalled);
      return {
        entries: await journal.standingAfter(before.version),
        count: new Set(struck.map(({ id }) => id)).size,
        unusedRolls: rollsLostTo(before.play, state.play).length,
        lostMaps: mapsLostTo(before, state),
      };
    });
  }

  /** The answer that a command got when it was first sent. */
  private async receiptFor(seat: Seat, version: number): Promise<Receipt> {
    const proof = await proofAt(this.store.database, this.id, version);
    const [commit] = proof?.refused ? await this.store.log.commits(this.id, version - 1, version) : [];
    refuseIf(commit?.events.find((event) => event.type === "refused")?.refusal);
    return { entries: await this.journalOf(seat).writtenAt(version), proof };
  }

  /** Gives nothing if another process took the version first. */
  private async attempt(state: State, seat: Seat, command: string, request: Request, unattended: boolean) {
    // Before any die is drawn, because a campaign that takes no commit cannot spend one.
    this.checkOpen();
    const { recalled, struck } = await this.recall(this.journalOf(seat), recallFor(this.rules, seat.role, request));
    const circumstances = { ...this.around.circumstances(command), recalled, unattended };
    const steps = deciding(this.rules, state, seat.id, request, circumstances);
    const decided = await inSlices(steps, (share) => this.watchers.tellProgress(seat.id, share));
    if ("code" in decided) {
      if (decided.spent && !(await this.commit(decided.spent, { command, at: circumstances.now }))) return undefined;
      throw new Refused(decided);
    }
    const [revised] = decided.revisions;
    const old = revised ? await readersOf(this.store.database, this.id, revised.id) : struck;
    const present = (id: string) => this.watchers.has(id);
    const change = { before: state, after: decided.state, sender: unattended ? undefined : seat.id };
    const missed = decided.events.find((event) => event.type === "deadline-missed")?.scene;
    const notices = noticesOf(this.rules, { ...change, missed }, present);
    const pictures = new Pictures(this.store.database);
    const { used, freed } = changeOfPictures(state, decided.state, decided.events);
    await pictures.checkKept(this.id, used);
    checkIcons(this.around.catalog.modules, decided.events);
    const written = await this.commit(decided, { command, at: circumstances.now, notices }, old);
    // The command stands whatever comes of this, and the upkeep clears what is left.
    if (written) await pictures.remove(this.id, freed).catch(this.around.report);
    const entries = decided.journal.flatMap((readings) => entryAt(seat, readings) ?? []);
    return written ? { entries, proof: decided.proof } : undefined;
  }

  /** Fetches what a command needs of the past, because deciding does no I/O. */
  private async recall(
    journal: Journal,
    wanted: { entry: string; withPlay: boolean } | undefined,
  ): Promise<{ recalled?: Recalled; struck?: Readers }> {
    const found = wanted && (await journal.find(wanted.entry));
    if (!found) return {};
    if (!wanted.withPlay) return { recalled: { entry: found.entry } };
    const version = found.origin - 1;
    const struck = await readingsAfter(this.store.database, this.id, version);
    const readers = [...new Set(struck.map(({ reader }) => reader))];
    const play = await this.history.playBefore(version, this.state?.play);
    return { recalled: { entry: found.entry, before: { version, play, readers } }, struck };
  }

  private checkOpen(): void {
    const { status, bytes = 0 } = this.head ?? {};
    const { quota } = this.around;
    refuseIf(this.store.log.closed);
    if (status === "archived")
      refuse("archived", "This campaign has been archived. Its server's host can open it again.");
    if (bytes >= quota)
      refuse("limit", `A campaign’s story takes at most ${(quota / 1e6).toLocaleString("en")} MB on this server.`);
  }

  private async commit(decided: Decided, stamp: Stamp, old?: Readers): Promise<boolean> {
    const { bytes = 0 } = this.head ?? {};
    const computersTurn = nextCommand(this.rules, decided.state) !== undefined;
    const status = this.head?.status;
    // Whatever goes wrong, the database is asked again.
    this.head = undefined;
    const written = await this.store.log.append(
      Object.assign({ bytes, computersTurn, campaign: this.id }, decided, stamp),
    );
    if (!written) return false;
    this.head = status && { status, version: decided.state.version, bytes: written.bytes, receipt: null };
    this.lately.set(decided.seat + stamp.command, decided.state.version);
    if (decided.events.some(({ type }) => type === "seat-removed")) {
      this.store.keys.forget();
      this.watchers.dismiss(SCREEN);
    }
    this.state = decided.state;
    this.history.note(decided.state);
    const { journal, revisions, proof } = decided;
    await inSlices(this.watchers.publishing(decided.state, { journal, revisions, proof, old }));
    // The command stands whatever comes of this.
    if (isSnapshotDue(decided.state.version, decided.events))
      await keepSnapshot(this.store.database, this.id, decided.state).catch(this.around.report);
    return true;
  }

  /** Another process may take the version first. Then the work is decided again, on the newer state. */
  private async untilCommitted<Result>(attempt: (state: State) => Promise<Result | undefined>, sent?: Sent) {
    for (;;) {
      const result = await this.inTurn(attempt, sent);
      if (result !== undefined) return result;
    }
  }

  private inTurn<Result>(
    work: (state: State) => Result | Promise<Result>,
    sent?: Sent,
    afresh?: "afresh",
  ): Promise<Result> {
    const result = this.queue.then(async () => {
      if (afresh) this.head = undefined;
      return work(await this.catchUp(sent));
    });
    this.queue = result.catch(() => undefined);
    return result;
  }

  /** A process that is alone need not ask. If it has forgotten a command's id, the commit fails, and then it asks. */
  private headFor(sent?: Sent): Promise<Head | undefined> | Head {
    if (!this.head || !this.store.engine.alone) return this.store.log.head(this.id, sent?.seat, sent?.command);
    return { ...this.head, receipt: (sent && this.lately.get(sent.seat + sent.command)) ?? null };
  }

  private async catchUp(sent?: Sent): Promise<State> {
    const head = (this.head = await this.headFor(sent));
    if (head?.status !== "open" && head?.status !== "archived") {
      this.watchers.dismissAll();
      refuse("unauthorized", "This campaign has been deleted.");
    }
    let state = (this.state ??= await this.history.at(head.version));
    while (state.version < head.version) {
      // Those who watch are told of each command, as if it had run here.
      const version = this.watchers.empty ? head.version : state.version + 1;
      const news = this.watchers.empty ? undefined : await newsAt(this.store.database, this.id, version);
      state = this.state = await this.history.advance(state, version);
      if (news) await inSlices(this.watchers.publishing(state, news));
    }
    this.history.note(state);
    return state;
  }
}
