import { DiceError } from "../error.ts";

/** A step is about one multiplication. The most of them take around half a second. */
const MOST_STEPS = 200_000_000;
const MOST_TOTALS = 2_000_000;

const BLOCK = 8192;

const tooMuch = (limit: string) => new DiceError(`Exact odds are limited to ${limit}, so try fewer or smaller dice.`);

/** Work is charged before it is done, so that too much of it is refused at once. */
export class Budget {
  private left = MOST_STEPS;
  private block = new Float64Array(0);
  private used = 0;

  /** For a long job that is charged piece by piece. */
  foresee(steps: number): void {
    if (steps > this.left) throw tooMuch(`an estimated ${MOST_STEPS.toLocaleString("en")} steps of work`);
  }

  charge(steps: number): void {
    this.foresee(steps);
    this.left -= steps;
  }

  totals(count: number): Float64Array {
    if (count > MOST_TOTALS) throw tooMuch(`${MOST_TOTALS.toLocaleString("en")} possible totals`);
    this.charge(count);
    // A buffer is slow to make, so small arrays share one.
    if (count > BLOCK) return new Float64Array(count);
    if (count > this.block.length - this.used) [this.block, this.used] = [new Float64Array(BLOCK), 0];
    return this.block.subarray(this.used, (this.used += count));
  }
}
