import { ShieldCheck, TriangleAlert } from "lucide-react";
import type { Entry } from "../../kit/entries.ts";
import { classes } from "../../kit/ui/classes.ts";
import { useTable } from "../../kit/ui/table/context.ts";
import { useLive } from "../table/use-live.ts";
import styles from "./mark.module.css";

const hasDice = (entry: Entry) =>
  entry.kind === "post"
    ? entry.rolls.some(({ working }) => working.includes("["))
    : entry.rolls.some(({ faces }) => faces.length > 0);

/** What this browser makes of an entry's dice. A server that promises no seeds gets no marks. */
export function DiceMark({ entry }: { entry: Entry }) {
  const { view } = useTable();
  const { connection } = useLive();
  const { ledger } = connection.dice;
  if (!ledger || Object.keys(view.chains).length === 0) return null;
  const mark = ledger.markOf(entry);
  if (mark === "wrong") {
    return (
      <p className={classes("problem", styles.diceMark)} data-mark={mark}>
        <TriangleAlert /> <b>These dice fail their check.</b> They are not what the server’s promised seed gives.
      </p>
    );
  }
  if (mark === undefined && !hasDice(entry)) return null;
  return (
    <p className={styles.diceMark} data-mark={mark}>
      {mark === "checked" ? (
        <small title="This browser rolled the open dice again from their seed, and they agree.">
          <ShieldCheck /> Checked
        </small>
      ) : (
        <small title="Secret and typed rolls cannot be checked. Older open rolls are checked in the Dice record.">
          Not checked
        </small>
      )}
    </p>
  );
}
