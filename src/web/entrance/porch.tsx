import type { ReactNode } from "react";
import { Link } from "wouter";

/** The frame of every screen that comes before a table. */
export const Porch = ({ wide, children }: { wide?: boolean; children: ReactNode }) => (
  <div className={wide ? "porch wide" : "porch"}>
    <header>
      <Link href="~/" className="brand">
        <img src="/icon.svg" alt="" /> Realms
      </Link>
    </header>
    <main className="stack loose">{children}</main>
  </div>
);
