import { TriangleAlert } from "lucide-react";
import { Link } from "wouter";
import type { Finding } from "../../dice/audit.ts";
import { classes } from "../../kit/ui/classes.ts";
import { useTable } from "../../kit/ui/table/context.ts";
import type { View } from "../../kit/view.ts";
import { useLive } from "../table/use-live.ts";
import styles from "./findings.module.css";

export const seatName = ({ seats }: View, seat: string): string => seats[seat]?.name ?? "A former seat";

export const findingText = (view: View, { seat, number, text }: Finding): string =>
  `${seatName(view, seat)}’s roll ${number} ${text}.`;

/** Stays until it is dismissed, through reloads too. */
export function DiceAlarm() {
  const { view } = useTable();
  const { connection } = useLive();
  const findings = connection.dice.ledger?.findings ?? [];
  const first = findings.find(({ kind }) => kind !== "gap") ?? findings[0];
  if (!first) return null;
  return (
    <div className={classes("row", styles.diceAlarm)} role="alert">
      <p>
        <TriangleAlert /> <b>{first.kind === "gap" ? "The dice record has a gap." : "The dice do not check out."}</b>{" "}
        {findingText(view, first)} {findings.length > 1 && `And ${findings.length - 1} more.`}
      </p>
      <Link href="/dice/record" className="button">
        See the record
      </Link>
      <button onClick={() => connection.dice.dismiss()}>Dismiss</button>
    </div>
  );
}
