import { Refused } from "../../../kit/refusal.ts";
import { Buckets, type Pace } from "./buckets.ts";
import { Crowd } from "./crowd.ts";

/** For one seat, or without a seat for one address. */
const paces = {
  ordinary: { perSecond: 50, burst: 500 },
  command: { perSecond: 20, burst: 100 },
  /** Getting in, and being turned away. */
  entry: { perSecond: 20, burst: 200 },
  tile: { perSecond: 20, burst: 500 },
  /** A long list asks for one a line, and a whole table may share an address. */
  emblem: { perSecond: 200, burst: 3000 },
  costly: { perSecond: 5, burst: 50 },
  /** A large body, or the whole story. */
  bulk: { perSecond: 1, burst: 20 },
  /** An archive, or a call to another server. */
  rare: { perSecond: 0.1, burst: 5 },
  message: { perSecond: 10, burst: 100 },
  /** Tries at one seat's passphrase, or knocks for it, from every address together. */
  guess: { perSecond: 1 / 60, burst: 5 },
} satisfies Record<string, Pace>;

export type PaceName = keyof typeof paces;

/** A whole campaign gets this many seats' worth, because an invitation is good for a hundred seats. */
const SEATS_WORTH = 5;

/** The values in a campaign's large JSON bodies, which are parsed and checked on the thread that all tables share. */
const VALUES: Pace = { perSecond: 20_000, burst: 1_500_000 };

/** In bytes of answers, which is what a heavy command's time follows. Reading costs a tenth of what writing does. */
const WORK_OF_SEAT: Pace = { perSecond: 250_000, burst: 10_000_000 };
const WORK_OF_CAMPAIGN: Pace = { perSecond: 1_000_000, burst: 40_000_000 };

export class TooFast extends Refused {
  readonly seconds: number;

  constructor(limit: string, milliseconds: number) {
    super({ code: "rate-limit", message: `That is too fast: the limit is ${limit}.` });
    this.seconds = Math.ceil(milliseconds / 1000);
  }
}

function inWords({ perSecond, burst }: Pace): string {
  const rate = perSecond < 1 ? `${Math.round(perSecond * 60)} a minute` : `${perSecond.toLocaleString("en")} a second`;
  return `${rate}, in bursts of ${burst.toLocaleString("en")}`;
}

function limiter(pace: Pace, suffix = "") {
  const buckets = new Buckets(pace);
  return (key: string, amount?: number): TooFast | undefined => {
    const wait = buckets.take(key, amount);
    return wait > 0 ? new TooFast(inWords(pace) + suffix, wait) : undefined;
  };
}

const forEachPace = (make: (pace: Pace) => ReturnType<typeof limiter>) =>
  new Map(Object.entries(paces).map(([name, pace]) => [name, make(pace)]));

/** How fast, and how many at once. Each process counts for itself. */
export class Limits {
  readonly socketsOfSeat: Crowd;
  readonly socketsOfCampaign: Crowd;
  /** By address, those that have yet to give a token. */
  readonly strangeSockets: Crowd;
  readonly largeBodies: Crowd;
  private readonly on: boolean;
  private readonly own = forEachPace((pace) => limiter(pace));
  private readonly shared = forEachPace(({ perSecond, burst }) =>
    limiter({ perSecond: perSecond * SEATS_WORTH, burst: burst * SEATS_WORTH }, ", for the whole campaign"),
  );
  private readonly values = limiter(VALUES, ", of the values in large requests");
  private readonly seatsWork = new Buckets(WORK_OF_SEAT);
  private readonly campaignsWork = new Buckets(WORK_OF_CAMPAIGN);

  constructor(on: boolean) {
    const crowd = (most: number) => new Crowd(on ? most : Infinity);
    this.on = on;
    this.socketsOfSeat = crowd(20);
    this.socketsOfCampaign = crowd(400);
    this.strangeSockets = crowd(200);
    this.largeBodies = crowd(4);
  }

  /** A seat that is over its own limit takes nothing from its campaign's. */
  take(pace: PaceName, who: string, campaign?: string): TooFast | undefined {
    if (!this.on) return undefined;
    return this.own.get(pace)?.(who) ?? (campaign === undefined ? undefined : this.shared.get(pace)?.(campaign));
  }

  chargeWork(seat: string, campaign: string, bytes: number, written: boolean): void {
    const work = written ? bytes : bytes / 10;
    this.seatsWork.charge(seat, work);
    this.campaignsWork.charge(campaign, work);
  }

  overworked(seat: string, campaign: string): TooFast | undefined {
    const wait = this.on ? Math.max(this.seatsWork.owed(seat), this.campaignsWork.owed(campaign)) : 0;
    return wait > 0 ? new TooFast("250 kB of results a second for a seat, and 1 MB for a campaign", wait) : undefined;
  }

  takeValues(who: string, count: number): TooFast | undefined {
    return this.on ? this.values(who, count) : undefined;
  }
}
