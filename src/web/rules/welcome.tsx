import { ArrowRight, X } from "lucide-react";
import { useState } from "react";
import { useLocation } from "wouter";
import { useStored } from "../../kit/ui/stored.ts";
import { useTable } from "../../kit/ui/table/context.ts";
import { useDesk } from "../table/use-desk.ts";
import { useLive } from "../table/use-live.ts";
import { playedAt, useIntroductions } from "./use-introductions.ts";
import styles from "./welcome.module.css";

/** Introduces a player to each game that this browser has not met, a point at a time, while play goes on below. */
export function Welcome() {
  const table = useTable();
  const [location] = useLocation();
  const storyInSight = (useDesk() ? ["/", "/map", "/act", "/sheet", "/scene"] : ["/"]).includes(location);
  const [met, setMet] = useStored<readonly string[]>("introduced", []);
  const [at, setAt] = useState(0);
  const [cameBack] = useStored(`came-back/${useLive().connection.seat.campaign}`, false);
  const unmet =
    table.me.role === "player" && !cameBack
      ? playedAt(table.view.campaign.table).filter((id) => !met.includes(id))
      : [];
  const { value: introductions = [] } = useIntroductions(unmet);
  const points = introductions.flatMap(({ id, name, points }) =>
    unmet.includes(id) ? points.map((point) => ({ ...point, name })) : [],
  );
  const step = Math.min(at, points.length - 1);
  const point = points[step];
  // A fight needs the room, so the introduction waits until it is over.
  if (!point || !storyInSight || table.screens.round?.(table) !== undefined) return null;

  const last = step === points.length - 1;
  function dismiss() {
    setMet([...met, ...unmet]);
    setAt(0);
    document.querySelector<HTMLElement>('[data-part="story"]')?.focus({ preventScroll: true });
  }
  return (
    <section className={styles.welcome} aria-label="Introduction">
      <p className={styles.game}>
        <span className="label clip">{point.name}</span>
        <small className="block">
          {last ? "Again in Rules" : "In a minute"} · {step + 1} of {points.length}
        </small>
      </p>
      <p className={styles.point} aria-live="polite" aria-atomic>
        <b>{point.heading}.</b> {point.text}
      </p>
      <div className={styles.steps}>
        <button data-repeats={!last || undefined} onClick={last ? dismiss : () => setAt(step + 1)}>
          {last ? "Done" : "Next"} {!last && <ArrowRight />}
        </button>
        <button className="icon" aria-label="Close the introduction" title="Close" onClick={dismiss}>
          <X />
        </button>
      </div>
    </section>
  );
}
