import type { ReactNode } from "react";
import { classes } from "../../kit/ui/classes.ts";
import { Creatures, PlaceList, Places, Some, Tables } from "./lists.tsx";
import styles from "./review-screen.module.css";
import { useReview } from "./review.ts";

export type Tab = "Places" | "Creatures" | "Tables" | "Maps" | "To check";

interface Props {
  readonly tab: Tab;
  readonly onTab: (tab: Tab) => void;
  readonly doubts: number;
  /** How many pictures are ticked. */
  readonly ticked: number;
  readonly pictures: ReactNode;
}

export function Findings({ tab, onTab, doubts, ticked, pictures }: Props) {
  const { places, creatures, tables } = useReview().reading;
  const counts: Record<Tab, number> = {
    Places: places.length,
    Creatures: creatures.length,
    Tables: tables.length,
    Maps: ticked,
    "To check": doubts,
  };
  const isDoubted = (each: { doubts: readonly unknown[] }) => each.doubts.length > 0;
  return (
    <section className={styles.findings} aria-label="What was found">
      <div className={styles.leaves} role="group" aria-label="Kinds of findings">
        {(Object.keys(counts) as Tab[]).map((name) => (
          <button key={name} aria-pressed={name === tab} onClick={() => onTab(name)}>
            {name} <span data-warn={name === "To check" && doubts > 0}>{counts[name]}</span>
          </button>
        ))}
      </div>
      <div key={tab} className={classes("stack", styles.scroller)}>
        {tab === "Places" && <Places />}
        {tab === "Creatures" && <Creatures />}
        {tab === "Tables" && tables.length === 0 && (
          <p className="empty">No tables were found. Select a table’s rows in the text, and make them a table.</p>
        )}
        {tab === "Tables" && <Tables tables={tables} />}
        {tab === "Maps" && pictures}
        {tab === "To check" && (
          <>
            {doubts === 0 && <p className="empty">Nothing is left to check.</p>}
            <Some of={places.filter(isDoubted)}>{(some) => <PlaceList places={some} />}</Some>
            <Tables tables={tables.filter(isDoubted)} />
          </>
        )}
      </div>
    </section>
  );
}
