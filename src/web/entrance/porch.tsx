import type { ReactNode } from "react";
import { Link } from "wouter";
import { classes } from "../../kit/ui/classes.ts";
import styles from "./porch.module.css";

/** The frame of every screen that comes before a table. */
export const Porch = ({ wide, children }: { wide?: boolean; children: ReactNode }) => (
  <div className={wide ? classes(styles.porch, styles.wide) : styles.porch} data-part="porch">
    <header>
      <Link href="~/" className={styles.brand}>
        <img src="/icon.svg" alt="" /> Realms
      </Link>
    </header>
    <main className="stack loose">{children}</main>
  </div>
);
