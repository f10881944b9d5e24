import type { ReactNode } from "react";
import styles from "./figures.module.css";

interface Props {
  readonly label: string;
  readonly columns: readonly string[];
  /** Each begins with its heading. */
  readonly rows: readonly (readonly ReactNode[])[];
}

/** A table of numbers, which scrolls by itself where it is too large. */
export const Figures = ({ label, columns, rows }: Props) => (
  <div className={styles.figureTable} role="group" aria-label={label} tabIndex={0}>
    <table aria-label={label}>
      <thead>
        <tr>
          {columns.map((column, index) => (
            <th key={index} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([heading, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{heading}</th>
            {cells.map((cell, index) => (
              <td key={index}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  </div>
);
