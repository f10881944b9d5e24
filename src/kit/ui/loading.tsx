import { classes } from "./classes.ts";
import styles from "./loading.module.css";

/** A form's button may ride in sight while the foot of the form does not. */
const bringIntoSight = (problem: HTMLElement | null) => problem?.scrollIntoView({ block: "nearest" });

export const Problem = ({ children }: { children?: string }) =>
  children === undefined ? null : (
    <p className="problem" role="alert" ref={bringIntoSight}>
      {children}
    </p>
  );

export const Loading = ({ error }: { error?: string }) =>
  error === undefined ? (
    <p className={classes("empty", styles.loading)} role="status">
      Loading…
    </p>
  ) : (
    <Problem>{error}</Problem>
  );
