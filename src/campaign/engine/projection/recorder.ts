import type { State } from "../state.ts";

// State is immutable, so a result stands for as long as each field that it read is the same object. The reads are
// recorded as it is built, which is why nothing lists its inputs, and why a builder takes all that it needs as arguments.

export interface Source {
  readonly state: State;
}

const lanes = ["source", "state", "table", "play"] as const;

type Lane = (typeof lanes)[number];
type Fields = Readonly<Record<PropertyKey, unknown>>;

interface Place {
  readonly lane: Lane;
  readonly key: PropertyKey;
}

export interface Kept<Value = unknown> {
  readonly reads: ReadonlyMap<Place, unknown>;
  readonly value: Value;
}

const places = Object.fromEntries(lanes.map((lane) => [lane, new Map()])) as Record<Lane, Map<PropertyKey, Place>>;

/** The same object for the same field. */
function placeOf(lane: Lane, key: PropertyKey): Place {
  const place = places[lane].get(key);
  if (place) return place;
  places[lane].set(key, { lane, key });
  return placeOf(lane, key);
}

const RECORDER = Symbol("recorder");

export const recorderOf = <From extends Source>(source: From) => (source as Fields)[RECORDER] as Recorder<From>;

/** Notes which fields of a source, its state, its table and its play are read. */
export class Recorder<From extends Source> {
  private readonly lanes: Readonly<Record<Lane, object>>;
  private reads = new Map<Place, unknown>();
  private watched: From | undefined;

  constructor(source: From) {
    const { state } = source;
    this.lanes = { source, state, table: state.table, play: state.play };
  }

  get source(): From {
    return (this.watched ??= this.watch("source", {
      [RECORDER]: this,
      state: this.watch("state", { table: this.watch("table"), play: this.watch("play") }),
    }) as From);
  }

  record<Value>(build: (source: From) => Value): Kept<Value> {
    const [outer, reads] = [this.reads, new Map<Place, unknown>()];
    this.reads = reads;
    const value = build(this.source);
    this.reads = outer;
    return { reads, value };
  }

  stands({ reads }: Kept): boolean {
    for (const [{ lane, key }, value] of reads) if ((this.lanes[lane] as Fields)[key] !== value) return false;
    return true;
  }

  /** What is being recorded has used another result, and so depends on all that one read. */
  dependOn({ reads }: Kept): void {
    for (const [place, value] of reads) this.reads.set(place, value);
  }

  private watch(lane: Lane, inner?: Fields): object {
    return new Proxy(this.lanes[lane], {
      get: (target, key) => {
        if (inner && Object.hasOwn(inner, key)) return inner[key];
        const value = (target as Fields)[key];
        this.reads.set(placeOf(lane, key), value);
        return value;
      },
    });
  }
}
