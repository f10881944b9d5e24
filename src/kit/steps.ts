/** Long work that can be paused between its steps. Each step gives the share that is done, from 0 to 1. */
export type Steps<Result = void> = Generator<number, Result, undefined>;

/** Does it all at once. */
export function finished<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
