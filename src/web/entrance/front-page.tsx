import { Plus } from "lucide-react";
import { lazy, type ReactNode, Suspense, useRef } from "react";
import { Link } from "wouter";
import { classes } from "../../kit/ui/classes.ts";
import { Opener } from "../../kit/ui/dialog.tsx";
import { PictureCredit } from "../../kit/ui/pictures/credit.tsx";
import { Shelf } from "../adventure/shelf.tsx";
import { lastSeat, useRemembered } from "../shared/remembered.ts";
import { Continue } from "./continue.tsx";
import styles from "./front-page.module.css";
import { Porch } from "./porch.tsx";
import { SeatLinks } from "./seat-links.tsx";

const StartWithModule = lazy(() => import("../module/start-with-module.tsx"));
const EmptyTable = lazy(() => import("./empty-table.tsx"));

interface Props {
  /** Only the host can start a campaign. */
  readonly hostKey?: string;
  /** What the host has to know first. */
  readonly notices?: ReactNode;
  /** Stands beside this browser's campaigns. */
  readonly children?: ReactNode;
}

export function FrontPage({ hostKey, notices, children }: Props) {
  const seats = useRemembered();
  const last = lastSeat(seats);
  const campaigns = useRef<HTMLElement>(null);
  const emptyTable = (className: string) =>
    hostKey !== undefined && (
      <Opener className={className} title="Start an empty table" dialog={<EmptyTable hostKey={hostKey} />}>
        <Plus /> Start an empty table
      </Opener>
    );
  const places = (
    <nav className={styles.places} aria-label="Places">
      <button className="quiet" onClick={() => campaigns.current?.focus()}>
        Your campaigns
      </button>
      <Link href="/rules" className="button quiet">
        Rules
      </Link>
      {emptyTable("on-desk")}
    </nav>
  );
  return (
    <Porch className={styles.front} places={places}>
      {notices}
      <h1 className={last ? "spoken" : styles.motto}>A game table that knows the rules</h1>
      {last && <Continue key={last.key} seat={last} />}
      <Shelf hostKey={hostKey} returning={last !== undefined} />
      <Suspense>{hostKey !== undefined && <StartWithModule hostKey={hostKey} />}</Suspense>
      {emptyTable("on-phone")}
      <div className={styles.lists}>
        <section ref={campaigns} className="stack tight" aria-label="Your campaigns" tabIndex={-1}>
          <h2>Your campaigns</h2>
          {seats.length > 0 && <SeatLinks seats={seats} />}
          <p className="muted">
            {seats.length === 0 && "This browser has none yet. "}To join one, open the invitation that your Storyteller
            sends you.
          </p>
        </section>
        {children}
      </div>
      <footer className={classes("small muted", styles.foot)}>
        <Link href="/odds">Work out odds</Link>
        <PictureCredit />
      </footer>
    </Porch>
  );
}
