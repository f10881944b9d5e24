import { useState } from "react";

const kept = () => history.state as Readonly<Record<string, unknown>> | null;

/** State that Back and a reload bring back, since it is kept in the browser's history with its screen. */
export function useRecalled<Value>(name: string, blank: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => (kept()?.[name] as Value | undefined) ?? blank);
  function set(next: Value) {
    setValue(next);
    try {
      history.replaceState({ ...kept(), [name]: next }, "");
    } catch {
      // Safari takes only so many in a short time. The next key makes up for it.
    }
  }
  return [value, set];
}
