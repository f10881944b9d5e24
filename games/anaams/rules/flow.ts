import { clamp, sumBy } from "../../../src/kit/arithmetic.ts";
import { DAY } from "../../../src/kit/time.ts";

/** Manna is held in drops, so small that a tenth of a nell a day is one a second. All sums are then exact. */
export const NELL = 10 * DAY;

export const wholeNells = (drops: number): number => Math.floor(drops / NELL);

export const dropsASecond = (nellsADay: number): number => Math.round(nellsADay * 10);

/** Rates in drops a second, which take turns of equal length from time 0. */
export interface Flow {
  readonly rates: readonly number[];
  readonly turn: number;
}

export const steady = (nellsADay: number): Flow => ({ rates: [dropsASecond(nellsADay)], turn: DAY });

/** A pool, or the vessel of a complex spell, in drops. */
export interface Store {
  readonly held: number;
  readonly capacity: number;
}

const periodOf = ({ rates, turn }: Flow) => rates.length * turn;

const netOf = ({ rates, turn }: Flow) => sumBy(rates, (rate) => rate * turn);

export const rateAt = ({ rates, turn }: Flow, time: number): number =>
  rates[Math.floor(time / turn) % rates.length] ?? 0;

/** The stretches of one rate that make up a span. */
function* turnsIn(flow: Flow, from: number, seconds: number) {
  for (let time = from; time < from + seconds;) {
    const until = Math.min(from + seconds, (Math.floor(time / flow.turn) + 1) * flow.turn);
    yield { time, length: until - time, rate: rateAt(flow, time) };
    time = until;
  }
}

function stepped({ held, capacity }: Store, flow: Flow, from: number, seconds: number): number {
  for (const { length, rate } of turnsIn(flow, from, seconds)) held = clamp(held + rate * length, 0, capacity);
  return held;
}

/** What a store holds after a span. What overflows is lost, and it never goes below empty. */
export function filled(store: Store, flow: Flow, from: number, seconds: number): number {
  const period = periodOf(flow);
  const cycles = Math.floor(seconds / period);
  const afterOne = (held: number) => stepped({ ...store, held }, flow, from, period);
  // Each cycle moves a store by the same amount, between where it leaves an empty one and a full one.
  const drifted = () => clamp(afterOne(store.held) + (cycles - 1) * netOf(flow), afterOne(0), afterOne(store.capacity));
  return stepped({ ...store, held: cycles > 0 ? drifted() : store.held }, flow, from, seconds % period);
}

/** The first moment at which a store is full, if it ever is. */
export function fullAt(store: Store, flow: Flow, from: number): number | undefined {
  const { capacity } = store;
  const period = periodOf(flow);
  let { held } = store;
  for (let start = from; held < capacity;) {
    const before = held;
    let peak = held;
    for (const { time, length, rate } of turnsIn(flow, start, period)) {
      if (held + rate * length >= capacity) return time + Math.ceil((capacity - held) / rate);
      held = Math.max(0, held + rate * length);
      peak = Math.max(peak, held);
    }
    if (held <= before) return undefined;
    const skipped =
      netOf(flow) > 0 ? Math.max(0, Math.floor((capacity - peak - (held - before)) / netOf(flow)) - 1) : 0;
    held = filled({ held, capacity }, flow, start, skipped * period);
    start += (skipped + 1) * period;
  }
  return from;
}
