import fc from "fast-check";
import { expect, test } from "vitest";
import { filled, fullAt, rateAt } from "./flow.ts";
import { recovered, secondsTo } from "./life.ts";

const flows = fc.record({
  rates: fc.array(fc.integer({ min: -6, max: 6 }), { minLength: 1, maxLength: 4 }),
  turn: fc.integer({ min: 1, max: 5 }),
});
const stores = fc.tuple(fc.nat(200), fc.nat(200)).map(([a, b]) => ({ held: Math.min(a, b), capacity: Math.max(a, b) }));

/** What the store holds at each second. */
function bySeconds({ held, capacity }, flow, from, seconds) {
  const amounts = [held];
  for (let time = from; time < from + seconds; time++) {
    amounts.push(Math.min(Math.max(amounts.at(-1) + rateAt(flow, time), 0), capacity));
  }
  return amounts;
}

test("a span comes to what its seconds do, one by one", () => {
  fc.assert(
    fc.property(stores, flows, fc.nat(50), fc.nat(500), (store, flow, from, seconds) => {
      expect(filled(store, flow, from, seconds)).toBe(bySeconds(store, flow, from, seconds).at(-1));
    }),
    { numRuns: 500 },
  );
});

test("a store is first full when it is said to be, or never", () => {
  fc.assert(
    fc.property(stores, flows, fc.nat(50), (store, flow, from) => {
      const first = bySeconds(store, flow, from, 2500).indexOf(store.capacity);
      expect(fullAt(store, flow, from)).toBe(first < 0 ? undefined : from + first);
    }),
    { numRuns: 500 },
  );
});

test("life manna mends the same however the time is cut, and is whole when it is said to be", () => {
  const care = fc.record({ rest: fc.constantFrom("full", "walking"), nursed: fc.constant(true), halved: fc.boolean() });
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 30 }), care, fc.nat(2e7), fc.nat(2e7), (full, care, a, b) => {
      const life = { full, current: 1, mended: 0 };
      expect(recovered(recovered(life, care, a), care, b)).toStrictEqual(recovered(life, care, a + b));
      const seconds = secondsTo(full, life, care);
      expect([seconds - 1, seconds].map((span) => recovered(life, care, span).current)).toStrictEqual([full - 1, full]);
    }),
  );
});
