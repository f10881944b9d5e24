import type { ReactNode } from "react";
import styles from "./chapter.module.css";

interface Props {
  readonly title: string;
  /** Buttons, beside the title. */
  readonly tools?: ReactNode;
  readonly children: ReactNode;
}

/** A part of a page, under a ruled heading. */
export const Chapter = ({ title, tools, children }: Props) => (
  <section className={styles.chapter} data-part="chapter" aria-label={title}>
    <header>
      <h3 className="grow">{title}</h3>
      {tools}
    </header>
    {children}
  </section>
);
