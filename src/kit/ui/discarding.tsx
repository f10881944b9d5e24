import { useId, useState } from "react";

/** Asks before a dialog closes on typing that is not saved. */
export function Discarding({ onKeep, onDiscard }: { onKeep: () => void; onDiscard: () => void }) {
  const question = useId();
  const [field] = useState(document.activeElement);
  function keep() {
    if (field instanceof HTMLElement) field.focus();
    onKeep();
  }
  return (
    <div className="callout row discarding" data-warn role="alertdialog" aria-labelledby={question}>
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
