import { useId, useState } from "react";
import { classes } from "./classes.ts";
import styles from "./discarding.module.css";

/** Asks before a dialog closes on typing that is not saved. */
export function Discarding({ onKeep, onDiscard }: { onKeep: () => void; onDiscard: () => void }) {
  const question = useId();
  const [field] = useState(document.activeElement);
  function keep() {
    if (field instanceof HTMLElement) field.focus();
    onKeep();
  }
  return (
    <div
      className={classes("callout row", styles.discarding)}
      data-part="discarding"
      data-warn
      role="alertdialog"
      aria-labelledby={question}
    >
      <b id={question} className="grow">
        What you typed is not saved.
      </b>
      <span className="row nowrap">
        <button type="button" autoFocus onClick={keep}>
          Keep writing
        </button>
        <button type="button" className="danger" onClick={onDiscard}>
          Discard it
        </button>
      </span>
    </div>
  );
}
