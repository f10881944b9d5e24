import { ShieldCheck, TriangleAlert } from "lucide-react";
import type { Entry } from "../../kit/entries.ts";
import { classes } from "../../kit/ui/classes.ts";
import { useTable } from "../../kit/ui/table/context.ts";
import { useLive } from "../table/use-live.ts";
import styles from "./mark.module.css";

const CHECKED = "This browser rolled the open dice again from their seed, and they agree.";
const UNCHECKED = "Secret and typed rolls cannot be checked. Older open rolls are checked in the Dice record.";

const hasDice = (entry: Entry) =>
  entry.kind === "post"
    ? entry.rolls.some(({ working }) => working.includes("["))
    : entry.rolls.some(({ faces }) => faces.length > 0);

const Wrong = () => (
  <p className={classes("problem", styles.diceMark)} data-mark="wrong">
    <TriangleAlert /> <b>These dice fail their check.</b> They are not what the server’s promised seed gives.
  </p>
);

/** A server that promises no seeds gets no marks. */
function useLedger() {
  const { view } = useTable();
  const { ledger } = useLive().connection.dice;
  return Object.keys(view.chains).length === 0 ? undefined : ledger;
}

/** What this browser makes of an entry's dice. */
export function DiceMark({ entry }: { entry: Entry }) {
  const ledger = useLedger();
  if (!ledger) return null;
  const mark = ledger.markOf(entry);
  if (mark === "wrong") return <Wrong />;
  if (mark === undefined && !hasDice(entry)) return null;
  return (
    <p className={styles.diceMark} data-mark={mark}>
      {mark === "checked" ? (
        <small title={CHECKED}>
          <ShieldCheck /> Checked
        </small>
      ) : (
        <small title={UNCHECKED}>Not checked</small>
      )}
    </p>
  );
}

/** One mark for all of a round's cards. Dice that fail their check are shown even while it is folded. */
export function RoundDiceMark({ cards, onlyFaults }: { cards: readonly Entry[]; onlyFaults: boolean }) {
  const ledger = useLedger();
  if (!ledger) return null;
  const marks = cards.flatMap(
    (card) => ledger.markOf(card) ?? (hasDice(card) && (!card.only || card.apart) ? "unchecked" : []),
  );
  if (marks.includes("wrong")) return <Wrong />;
  if (onlyFaults || marks.length === 0) return null;
  return marks.includes("unchecked") ? (
    <small data-mark="unchecked" title={UNCHECKED}>
      {marks.includes("checked") ? "Partly checked" : "Not checked"}
    </small>
  ) : (
    <small data-mark="checked" title={CHECKED}>
      <ShieldCheck /> Dice checked
    </small>
  );
}
