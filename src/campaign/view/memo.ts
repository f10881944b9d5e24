interface Kept {
  readonly inputs: readonly unknown[];
  readonly value: unknown;
}

/** Keeps one seat's parts from one view to the next. State is immutable, so the same inputs are the same objects. */
export class Memo {
  private last = new Map<string, Kept>();
  private next = new Map<string, Kept>();

  part<Value>(key: string, inputs: readonly unknown[], build: () => Value): Value {
    const old = this.last.get(key);
    const kept = old?.inputs.every((input, index) => input === inputs[index]) ? old : { inputs, value: build() };
    this.next.set(key, kept);
    return kept.value as Value;
  }

  /** Forgets the parts that the view just built did not use. */
  sweep(): void {
    this.last = this.next;
    this.next = new Map();
  }
}
