import { Refused } from "../../kit/refusal.ts";
import { newId } from "../../node/secrets.ts";
import { pausing } from "../../storyteller/computer.ts";
import type { LiveCampaigns } from "../live/campaigns.ts";
import type { Job } from "../store/jobs.ts";
import { outageOf } from "../store/outages.ts";
import type { Store } from "../store/store.ts";
import { messageFor } from "./notices.ts";
import type { Notifier } from "./notifier.ts";

const AT_ONCE = 20;
/** Another process may add a job, and a sleeping laptop stops timers. */
const LONGEST_SLEEP = 30_000;
/** Doubled each time, so the last of the attempts comes about 17 hours after the first. */
const FIRST_RETRY = 30_000;
const MOST_ATTEMPTS = 12;
/** A fault of our own seldom passes. */
const MOST_FAULTS = 3;
const LONGEST_RETRY = 24 * 3_600_000;

interface Dependencies {
  readonly store: Store;
  readonly liveCampaigns: LiveCampaigns;
  readonly notifier: Notifier;
  readonly now: () => Date;
  readonly report: (error: unknown) => void;
}

/** Does the jobs that are due, apart from any command, so that none waits for them. */
export class JobRunner {
  private readonly around: Dependencies;
  private readonly underWay = new Set<Promise<void>>();
  private timer: NodeJS.Timeout | undefined;
  private next = Infinity;
  private stopped = false;

  constructor(around: Dependencies) {
    this.around = around;
  }

  /** Looks for work soon, unless it is about to anyway. */
  readonly wake = (after = 0): void => {
    const at = performance.now() + after;
    if (this.stopped || at >= this.next) return;
    clearTimeout(this.timer);
    this.next = at;
    this.timer = setTimeout(() => {
      this.next = Infinity;
      this.track(this.look());
    }, after);
  };

  /** Does all that is due now, and waits for it. */
  async drain(): Promise<void> {
    this.track(this.look());
    while (this.underWay.size > 0) await Promise.all(this.underWay);
  }

  async stop(): Promise<void> {
    this.stopped = true;
    clearTimeout(this.timer);
    this.around.notifier.stop();
    // Jobs that were being claimed join those under way.
    while (this.underWay.size > 0) await Promise.all(this.underWay);
  }

  private track(work: Promise<void>): void {
    const tracked = work.catch(this.around.report).finally(() => this.underWay.delete(tracked));
    this.underWay.add(tracked);
  }

  private async look(): Promise<void> {
    const { store, now } = this.around;
    this.wake(LONGEST_SLEEP);
    const due = (await store.jobs.nextDue()) ?? Infinity;
    const wait = due - now().getTime();
    if (wait > 0 || this.stopped) {
      if (wait < LONGEST_SLEEP) this.wake(wait);
      return;
    }
    for (const job of await store.jobs.claim(now().getTime(), AT_ONCE)) this.track(this.run(job));
    this.wake();
  }

  private async run(job: Job): Promise<void> {
    const { store, now } = this.around;
    const retryAfter = await this.attempt(job).catch((error: unknown) => this.failed(job, error));
    if (retryAfter === undefined || (job.work.type === "notice" && job.attempts >= MOST_ATTEMPTS))
      return store.jobs.finish(job);
    const wait = this.stopped ? 0 : Math.max(FIRST_RETRY * 2 ** (job.attempts - 1), retryAfter * 1000);
    await store.jobs.postpone(job, now().getTime() + Math.min(wait, LONGEST_RETRY));
  }

  /** Gives the seconds after which it is worth trying again, if it is. */
  private async attempt({ campaign, work }: Job): Promise<number | undefined> {
    const { liveCampaigns, store, notifier } = this.around;
    const live = await liveCampaigns.of(campaign);
    if (work.type === "storyteller") await live.storytell();
    if (work.type === "deadline") {
      const { scene, at } = work;
      await live.unattended(`deadline ${scene} ${at}`, { type: "end-round", scene, deadline: at });
    }
    const receiver = work.type === "notice" && (await store.receivers.called(work.receiver));
    if (!receiver) return undefined;
    const message = await live.peek((state) =>
      messageFor(live.rules, state, { ...work, seat: receiver.seat }, (seat) => live.watchers.has(seat)),
    );
    return message && (await notifier.deliver(receiver, message))?.retryAfter;
  }

  private async failed({ campaign, work, attempts }: Job, error: unknown): Promise<number | undefined> {
    // Play has moved on by itself, or the campaign has been put away.
    if (error instanceof Refused && error.code !== "unavailable") return undefined;
    // The job's lease runs out, and then it is due again.
    if (error instanceof Refused || outageOf(error)) throw error;
    this.around.report(error);
    if (attempts < MOST_FAULTS) return 0;
    if (work.type !== "storyteller") return undefined;
    // Or else the table would wait for it for ever.
    await this.around.liveCampaigns
      .of(campaign)
      .then((live) => live.unattended(newId(), pausing("Realms hit a fault of its own.")))
      .catch(this.around.report);
    return undefined;
  }
}
