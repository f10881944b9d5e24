export const median = (times) => times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)];

/** Adds the milliseconds that some work takes to `times`, and gives its result. */
export async function timed(times, work) {
  const start = performance.now();
  const result = await work();
  times.push(performance.now() - start);
  return result;
}
