import { Link } from "wouter";
import { classes } from "../../../kit/ui/classes.ts";
import type { AdventurePlayView } from "../../../kit/view.ts";
import styles from "./ending.module.css";

export const Ending = ({ adventure, name, won }: { adventure: string } & NonNullable<AdventurePlayView["ending"]>) => (
  <section className={classes("box stack tight", styles.ending)} data-won={won} aria-label="The end">
    <p className="label">The end</p>
    <h2>{name}</h2>
    <p className="muted">
      {won ? `You have seen ${adventure} through.` : `${adventure} is lost, this time. It has other endings.`}
    </p>
    <Link href="~/" className="button primary">
      Back to the front page
    </Link>
  </section>
);
