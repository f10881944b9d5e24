import type { ReactNode } from "react";
import type { Source } from "../../adnd/conversion.ts";
import styles from "./beside.module.css";

/** A field beside the words that its value came from. Without a source, as for a creature typed in, it stands alone. */
export function Beside({ source, children }: { source?: Source; children: ReactNode }) {
  if (!source) return children;
  return (
    <div className={styles.beside} data-guessed={source.guess !== undefined}>
      {children}
      <p>
        {source.text ? <q>{source.text}</q> : <span className="muted block">Not in the text</span>}
        {source.guess !== undefined && (
          <>
            <span className="badge">Guess</span> {source.guess}
          </>
        )}
      </p>
    </div>
  );
}
