import type { Rules } from "../rules.ts";
import type { State } from "../state.ts";

// State is immutable, so a result stands for as long as each field that it read is the same object. The reads are
// recorded as it is built, which is why nothing lists its inputs, and why a builder takes all that it needs as arguments.

interface Source {
  readonly state: State;
}

type Lane = "source" | "state" | "table" | "play";

interface Kept<Value = unknown> {
  readonly reads: readonly (readonly [Lane, PropertyKey, unknown])[];
  readonly value: Value;
}

type Fields = Readonly<Record<PropertyKey, unknown>>;

const INNER: Partial<Record<Lane, Partial<Record<PropertyKey, Lane>>>> = {
  source: { state: "state" },
  state: { table: "table", play: "play" },
};

function recorded<From extends Source, Value>(source: From, build: (source: From) => Value): Kept<Value> {
  const reads: [Lane, PropertyKey, unknown][] = [];
  function watched<Target extends object>(target: Target, lane: Lane): Target {
    const seen = new Map<PropertyKey, unknown>();
    return new Proxy(target, {
      get(_, key) {
        if (seen.has(key)) return seen.get(key);
        const [value, inner] = [(target as Fields)[key], INNER[lane]?.[key]];
        if (!inner) reads.push([lane, key, value]);
        return seen.set(key, inner ? watched(value as object, inner) : value).get(key);
      },
    });
  }
  return { reads, value: build(watched(source, "source")) };
}

/** Checking reads them again, so whatever is being recorded around it depends on them too. */
function stands<Value>(kept: Kept<Value> | undefined, source: Source): kept is Kept<Value> {
  const { state } = source;
  const lanes = { source, state, table: state.table, play: state.play };
  return kept?.reads.every(([lane, key, value]) => (lanes[lane] as unknown as Fields)[key] === value) ?? false;
}

/** A function of a campaign's state whose last two results are kept, for every seat and from one command to the next. */
export function derived<Value>(work: (rules: Rules, state: State) => Value): (rules: Rules, state: State) => Value {
  const byCampaign = new WeakMap<object, Kept<Value>[]>();
  return (rules, state) => {
    const [source, last = []] = [{ rules, state }, byCampaign.get(state.table.seats)];
    const old = last.find((each) => stands(each, source));
    if (old) return old.value;
    const kept = recorded(source, (read) => work(read.rules, read.state));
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

  /** Builds it again only if `given`, or anything that it read of `source`, has changed. */
  part<From extends Source, Given, Value>(
    key: string,
    source: From,
    build: (source: From, given: Given, inner: Memo) => Value,
    given: Given,
  ): Value {
    let part = this.last.get(key);
    if (!part || part.given !== given || !stands(part, source)) {
      const inner = part?.inner ?? new Memo();
      const kept = recorded(source, (read) => build(read, given, inner));
      inner.sweep();
      part = { ...kept, given, inner: inner.last.size > 0 ? inner : undefined };
    }
    this.next.set(key, part);
    return part.value as Value;
  }

  /** Gives the last value again while it is equal, so that what reads it need not be built again. */
  steady<Value>(key: string, value: Value): Value {
    const [old, given] = [this.last.get(key), JSON.stringify(value)];
    const part = old?.given === given ? old : { reads: [], given, value };
    this.next.set(key, part);
    return part.value as Value;
  }

  /** Calls a function again only if an argument has changed. */
  call<Given extends unknown[], Value>(key: string, work: (...given: Given) => Value, ...given: Given): Value {
    const part = this.last.get(key) ?? { reads: [], given: undefined, value: latest(work) };
    this.next.set(key, part);
    return (part.value as typeof work)(...given);
  }

  /** Forgets the parts that the view just built did not use. */
  sweep(): void {
    [this.last, this.next] = [this.next, this.last];
    this.next.clear();
  }
}
