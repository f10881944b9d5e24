import type { ReactNode } from "react";
import { Link } from "wouter";
import { classes } from "../../kit/ui/classes.ts";
import styles from "./porch.module.css";

interface Props {
  readonly wide?: boolean;
  readonly className?: string;
  /** Stands across from the name. */
  readonly places?: ReactNode;
  readonly children: ReactNode;
}

/** The frame of every screen that comes before a table. */
export const Porch = ({ wide, className, places, children }: Props) => (
  <div className={classes(styles.porch, wide ? styles.wide : undefined, className)} data-part="porch">
    <header>
      <Link href="~/" className={styles.brand}>
        <img src="/icon.svg" alt="" /> Realms
      </Link>
      {places}
    </header>
    <main className="stack loose">{children}</main>
  </div>
);
