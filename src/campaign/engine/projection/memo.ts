import type { Rules } from "../rules.ts";
import type { State } from "../state.ts";
import { type Kept, Recorder, recorderOf, type Source } from "./recorder.ts";

/** A function of a campaign's state whose last two results are kept, for every seat and from one command to the next. */
export function derived<Value>(work: (rules: Rules, state: State) => Value): (rules: Rules, state: State) => Value {
  const byCampaign = new WeakMap<object, Kept<Value>[]>();
  return (rules, state) => {
    const [recorder, last = []] = [new Recorder({ rules, state }), byCampaign.get(state.table.seats)];
    // If `state` is being recorded itself, checking reads it, so what is built around this depends on the same.
    const old = last.find((each) => recorder.stands(each));
    if (old) return old.value;
    const kept = recorder.record((read) => work(read.rules, read.state));
    byCampaign.set(state.table.seats, [kept, ...last.slice(0, 1)]);
    return kept.value;
  };
}

/** Keeps a function's last result, for seats that call it in a row with the same arguments. */
export function latest<Given extends unknown[], Value>(work: (...given: Given) => Value): (...given: Given) => Value {
  let last: { given: Given; value: Value } | undefined;
  return (...given) => {
    if (last?.given.length !== given.length || last.given.some((each, index) => each !== given[index]))
      last = { given, value: work(...given) };
    return last.value;
  };
}

interface Part extends Kept {
  readonly given: unknown;
  /** For parts of its own. */
  readonly inner?: Memo;
}

/** Keeps one seat's parts from one view to the next. */
export class Memo {
  private last = new Map<string, Part>();
  private next = new Map<string, Part>();

  /** Builds it again only if `given`, or anything that it read of `source`, has changed. `source` is a `Recorder`'s. */
  part<From extends Source, Given, Value>(
    key: string,
    source: From,
    build: (source: From, given: Given, inner: Memo) => Value,
    given: Given,
  ): Value {
    const recorder = recorderOf(source);
    let part = this.last.get(key);
    if (!part || part.given !== given || !recorder.stands(part)) {
      const inner = part?.inner ?? new Memo();
      const { reads, value } = recorder.record((read) => build(read, given, inner));
      inner.sweep();
      part = { reads, value, given, inner: inner.last.size > 0 ? inner : undefined };
    }
    recorder.dependOn(part);
    this.next.set(key, part);
    return part.value as Value;
  }

  /** Gives the last value again while it is equal, so that what reads it need not be built again. */
  steady<Value>(key: string, value: Value): Value {
    const [old, given] = [this.last.get(key), JSON.stringify(value)];
    const part = old?.given === given ? old : { reads: new Map(), given, value };
    this.next.set(key, part);
    return part.value as Value;
  }

  /** Calls a function again only if an argument has changed. */
  call<Given extends unknown[], Value>(key: string, work: (...given: Given) => Value, ...given: Given): Value {
    const part = this.last.get(key) ?? { reads: new Map(), given: undefined, value: latest(work) };
    this.next.set(key, part);
    return (part.value as typeof work)(...given);
  }

  /** Forgets the parts that the view just built did not use. */
  sweep(): void {
    [this.last, this.next] = [this.next, this.last];
    this.next.clear();
  }
}
