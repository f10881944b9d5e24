import { useEffect, useState } from "react";

const PAUSE = 250;

/** The value once it has stopped changing, so that typing does not ask the server at each key. */
export function useSettled<Value>(value: Value): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), PAUSE);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
