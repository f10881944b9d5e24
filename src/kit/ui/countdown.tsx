import { Timer } from "lucide-react";
import styles from "./countdown.module.css";
import { useSecondsUntil } from "./use-seconds-until.ts";

const URGENT = 5;

/** The server keeps the time. This device's clock may be off, so no more than the whole allowance is shown. */
export function Countdown({ deadline, allowed }: { deadline: string; allowed: number }) {
  const left = Math.min(allowed, useSecondsUntil(deadline));
  return (
    <span
      className={styles.countdown}
      data-part="countdown"
      role="timer"
      aria-live="off"
      aria-label="Time left"
      data-urgent={left <= URGENT}
    >
      <Timer /> {Math.floor(left / 60)}:{String(left % 60).padStart(2, "0")}
    </span>
  );
}
