import { Timer } from "lucide-react";
import { useEffect, useState } from "react";

const URGENT = 5;

/** The server keeps the time. This device's clock may be off, so no more than the whole allowance is shown. */
export function Countdown({ deadline, allowed }: { deadline: string; allowed: number }) {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const ticks = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(ticks);
  }, []);
  const left = Math.min(allowed, Math.max(0, Math.ceil((Date.parse(deadline) - now) / 1000)));
  return (
    <span className="countdown" role="timer" aria-label="Time left" data-urgent={left <= URGENT}>
      <Timer /> {Math.floor(left / 60)}:{String(left % 60).padStart(2, "0")}
    </span>
  );
}
