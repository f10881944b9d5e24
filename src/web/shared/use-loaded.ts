import { useEffect, useEffectEvent, useState } from "react";
import { messageOf } from "./api.ts";

interface Loaded<Value> {
  readonly value?: Value;
  readonly error?: string;
}

/** Loads again whenever `key` changes, and keeps the last value until the next arrives. */
export function useLoaded<Value>(key: string, load: () => Promise<Value>): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});
  const loadNow = useEffectEvent(load);
  useEffect(() => {
    let wanted = true;
    loadNow().then(
      (value) => wanted && setLoaded({ value }),
      (error: unknown) => wanted && setLoaded({ error: messageOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return loaded;
}
