import { counted } from "../../../../src/kit/phrase.ts";
import { classes } from "../../../../src/kit/ui/classes.ts";
import styles from "../../../../src/kit/ui/sheet/creator.module.css";

/** A heading, with how much is still to be spent under it. */
export const Budget = ({ title, left, unit }: { title: string; left: number; unit: string }) => (
  <div className={classes("spread", styles.budget)}>
    <h3>{title}</h3>
    <span className="badge" role="status" data-tone={left < 0 ? "fumble" : left > 0 && "good"}>
      {counted(Math.abs(left), unit)} {left < 0 ? "too many" : "left"}
    </span>
  </div>
);
