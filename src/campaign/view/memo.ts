interface Kept {
  readonly inputs: readonly unknown[];
  readonly value: unknown;
  /** For a part that has parts of its own. */
  inner?: Memo;
}

const holdsFor = (kept: Kept | undefined, inputs: readonly unknown[]): kept is Kept =>
  kept?.inputs.length === inputs.length && kept.inputs.every((input, index) => input === inputs[index]);

/** Keeps one part for whichever seats ask for it in a row with the same inputs. */
export function latest<Value>() {
  let last: Kept | undefined;
  return (inputs: readonly unknown[], build: () => Value): Value => {
    last = holdsFor(last, inputs) ? last : { inputs, value: build() };
    return last.value as Value;
  };
}

/** Keeps one seat's parts from one view to the next. State is immutable, so the same inputs are the same objects. */
export class Memo {
  private last = new Map<string, Kept>();
  private next = new Map<string, Kept>();

  part<Value>(key: string, inputs: readonly unknown[], build: () => Value): Value {
    const old = this.last.get(key);
    const inner = old?.inner;
    const kept = holdsFor(old, inputs) ? old : { inputs, value: build(), inner };
    this.next.set(key, kept);
    return kept.value as Value;
  }

  /** A part that is built, when its inputs change, from parts that may not have. */
  whole<Value>(key: string, inputs: readonly unknown[], build: (inner: Memo) => Value): Value {
    const inner = this.last.get(key)?.inner ?? new Memo();
    const value = this.part(key, inputs, () => {
      const built = build(inner);
      inner.sweep();
      return built;
    });
    const kept = this.next.get(key);
    if (kept) kept.inner = inner;
    return value;
  }

  /** Forgets the parts that the view just built did not use. */
  sweep(): void {
    [this.last, this.next] = [this.next, this.last];
    this.next.clear();
  }
}
