/** Keeps a function's result for as long as its argument lives. State is immutable, so it never goes stale. */
export function remembered<Argument extends object, Result>(make: (argument: Argument) => Result) {
  const results = new WeakMap<Argument, Result>();
  return (argument: Argument): Result => {
    const known = results.get(argument);
    if (known !== undefined) return known;
    const made = make(argument);
    results.set(argument, made);
    return made;
  };
}
