import { useEffect, useState } from "react";

/** By this device's clock, and never less than none. */
export function useSecondsUntil(time: string): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const ticks = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(ticks);
  }, []);
  return Math.max(0, Math.ceil((Date.parse(time) - now) / 1000));
}
