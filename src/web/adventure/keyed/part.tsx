import type { ReactNode } from "react";
import styles from "./card.module.css";

/** One of a key card's parts. What is `beside` it is a button. */
export const CardPart = ({ title, beside, children }: { title: string; beside?: ReactNode; children: ReactNode }) => (
  <div className={styles.part} role="group" aria-label={title}>
    <div className={styles.head}>
      <h4 className="label">{title}</h4>
      {beside}
    </div>
    {children}
  </div>
);
