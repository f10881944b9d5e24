import { useEffect, useEffectEvent, useState } from "react";
import { isPassing, messageOf } from "./api.ts";

interface Loaded<Value> {
  readonly value?: Value;
  readonly error?: string;
}

/**
 * Loads again whenever `key` changes, and keeps the last value until the next arrives. A lost connection does not take it
 * away, nor with it a form that is being filled in.
 */
export function useLoaded<Value>(key: string, load: () => Promise<Value>): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});
  const loadNow = useEffectEvent(load);
  useEffect(() => {
    let wanted = true;
    loadNow().then(
      (value) => wanted && setLoaded({ value }),
      (error: unknown) =>
        wanted && setLoaded(({ value }) => ({ value: isPassing(error) ? value : undefined, error: messageOf(error) })),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return loaded;
}
