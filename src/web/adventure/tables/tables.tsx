import { EyeOff } from "lucide-react";
import { classes } from "../../../kit/ui/classes.ts";
import type { AnyCommand } from "../../../kit/ui/table/commands.ts";
import { useTable } from "../../../kit/ui/table/context.ts";
import { useTold } from "../keyed/told.tsx";
import { type TableKey, tablesAt } from "./listed.ts";
import styles from "./tables.module.css";

/** A table's two buttons. */
export const RollButtons = ({ of, tell }: { of: TableKey; tell: (command: AnyCommand) => void }) => (
  <>
    <button aria-label={`Roll in secret on ${of.table}`} onClick={() => tell({ type: "roll-table", ...of })}>
      <EyeOff /> Roll
    </button>
    <button
      className="quiet"
      aria-label={`Roll openly on ${of.table}`}
      onClick={() => tell({ type: "roll-table", ...of, openly: true })}
    >
      Openly
    </button>
  </>
);

/** Every table, each one tap from its result. */
export default function Tables() {
  const table = useTable();
  const { tell, told } = useTold();
  return (
    <div className="stack">
      {tablesAt(table).map(({ from, keys }, index) => (
        <div key={index} role="group" aria-label={from}>
          <h3 className="label">{from}</h3>
          <ul className="lines">
            {keys.map((key) => (
              <li key={key.table} className={classes("row nowrap", styles.listedTable)}>
                <span className="grow">{key.table}</span>
                <RollButtons of={key} tell={tell} />
              </li>
            ))}
          </ul>
        </div>
      ))}
      <div className={styles.rolled}>{told}</div>
    </div>
  );
}
