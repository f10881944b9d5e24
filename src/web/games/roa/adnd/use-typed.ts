import { useState } from "react";

/** Text fields that start from converted values, and the props for each. */
export function useTyped<Key extends string>(start: Readonly<Record<Key, string | number>>) {
  const [typed, setTyped] = useState(
    () => Object.fromEntries(Object.entries(start).map(([key, value]) => [key, String(value)])) as Record<Key, string>,
  );
  const field = (key: Key) => ({
    value: typed[key],
    onChange: (value: string) => setTyped((before) => ({ ...before, [key]: value })),
  });
  return [typed, field] as const;
}
