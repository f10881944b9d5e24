import { useMemo, useSyncExternalStore } from "react";

// What this browser keeps for itself: seats, drafts and preferences.

const listeners = new Set<() => void>();
/** Holds what storage will not, when it is full or turned off. */
const unsaved = new Map<string, string | null>();

function textAt(key: string): string | null {
  if (unsaved.has(key)) return unsaved.get(key) ?? null;
  try {
    return localStorage.getItem(`realms/${key}`);
  } catch {
    return null;
  }
}

export const stored = <Value>(key: string, otherwise: Value): Value =>
  (JSON.parse(textAt(key) ?? "null") as Value | null) ?? otherwise;

/** `undefined` forgets. */
export function store(key: string, value: unknown): void {
  const text = value === undefined ? null : JSON.stringify(value);
  try {
    if (text === null) localStorage.removeItem(`realms/${key}`);
    else localStorage.setItem(`realms/${key}`, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
  for (const listener of listeners) listener();
}

export function onStored(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener("storage", listener);
  return () => {
    listeners.delete(listener);
    removeEventListener("storage", listener);
  };
}

/** State that outlives the page. */
export function useStored<Value>(key: string, otherwise: Value): [Value, (value: Value | undefined) => void] {
  const text = useSyncExternalStore(onStored, () => textAt(key));
  const value = useMemo(() => JSON.parse(text ?? "null") as Value | null, [text]);
  return [value ?? otherwise, (next) => store(key, next)];
}
