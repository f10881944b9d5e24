import { clamp } from "../arithmetic.ts";
import type { Meter } from "../character.ts";
import styles from "./bar.module.css";

export const toneOf = ({ kind, value, full }: Meter) => (kind === "health" && value <= full / 3 ? "low" : kind);

/** The picture of a meter. Its figures are always written beside it. */
export function Bar({ meter }: { meter: Meter }) {
  const { value, full } = meter;
  const share = full > 0 ? clamp(value / full, 0, 1) : 0;
  return (
    <span className={styles.bar} data-kind={toneOf(meter)} aria-hidden>
      <span style={{ width: `${100 * share}%` }} />
    </span>
  );
}
