import type { ReactNode } from "react";
import type { Meter } from "../../character.ts";
import styles from "./ledger.module.css";

interface Figure {
  readonly name: string;
  readonly value?: ReactNode;
}

/** A row of boxed numbers. Those without a value are left for a pencil. */
export const Figures = ({ figures }: { figures: readonly Figure[] }) => (
  <dl className={styles.figures} data-part="figures">
    {figures.map(({ name, value }) => (
      <div key={name}>
        <dt>{name}</dt>
        <dd>{value}</dd>
      </div>
    ))}
  </dl>
);

export const meterFigure = ({ name, value, full }: Meter): Figure => ({ name, value: `${value} / ${full}` });

interface Props {
  /** The first names the whole table. */
  readonly columns: readonly string[];
  /** Missing on a blank sheet, which has `blankLines` instead. */
  readonly rows?: readonly (readonly ReactNode[])[];
  readonly blankLines: number;
}

/** A ruled list on a sheet. One with nothing in it is left out. */
export function Ledger({ columns, rows, blankLines }: Props) {
  const lines = rows ?? Array.from({ length: blankLines }, () => []);
  if (lines.length === 0) return null;
  return (
    <table className={styles.ledger} aria-label={columns[0]}>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column}>{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {lines.map((cells, line) => (
          <tr key={line}>
            {columns.map((column, index) => (
              <td key={column}>{cells[index]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A name, with a few words about it. */
export const Annotated = ({ name, note }: { name: string; note?: string }) => (
  <>
    {name} <small>{note}</small>
  </>
);
