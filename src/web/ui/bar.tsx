import type { Meter } from "../../kernel/character.ts";

/** The picture of a meter. Its figures are always written beside it. */
export function Bar({ meter: { kind, value, full } }: { meter: Meter }) {
  const share = full > 0 ? Math.min(1, Math.max(0, value / full)) : 0;
  return (
    <span className="bar" data-kind={kind === "health" && share <= 1 / 3 ? "low" : kind} aria-hidden>
      <span style={{ width: `${100 * share}%` }} />
    </span>
  );
}
