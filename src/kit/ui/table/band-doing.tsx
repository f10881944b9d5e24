import { classes } from "../classes.ts";
import styles from "./doing.module.css";

/** One deed, as it is said of one and of several. */
export interface Deed {
  readonly one: string;
  readonly many: string;
}

const MOST_DEEDS = 2;

/** What most of a band is doing: “fight Maud”, or “3 fight Maud, 1 flees”. */
export function BandDeeds({ deeds }: { deeds: readonly Deed[] }) {
  const tallied = [...new Map(deeds.map((deed) => [deed.one, deed])).values()]
    .map((deed) => ({ ...deed, count: deeds.filter(({ one }) => one === deed.one).length }))
    .toSorted((a, b) => b.count - a.count);
  const words = tallied
    .slice(0, MOST_DEEDS)
    .map(({ one, many, count }) => `${tallied.length > 1 ? `${count} ` : ""}${count === 1 ? one : many}`);
  return (
    words.length > 0 && (
      <small className={classes("block", styles.doing)}>
        {words.join(", ")}
        {tallied.length > MOST_DEEDS && ", …"}
      </small>
    )
  );
}
