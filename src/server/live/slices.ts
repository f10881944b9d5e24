import { setTimeout as pause } from "node:timers/promises";
import type { Steps } from "../../kit/steps.ts";

/** In milliseconds. Another table's command takes several turns of the event loop, and waits for a slice at each. */
const [SLICE, REST] = [4, 1];
const TELL_EVERY = 250;

/** Runs long work so that other tables play on meanwhile, and now and then tells how far it has got. */
export async function inSlices<Result>(steps: Steps<Result>, tell?: (share: number) => void): Promise<Result> {
  let began = performance.now();
  let told = began;
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() - began < SLICE) continue;
    await pause(REST);
    began = performance.now();
    if (began - told < TELL_EVERY) continue;
    tell?.(step.value);
    told = began;
  }
}
