import { type ReactNode, type SubmitEvent, useState } from "react";
import { messageOf } from "./api.ts";
import { Problem } from "./loading.tsx";
import { markSaved } from "./unsaved.ts";

interface Props {
  /** The words on the button. */
  readonly submit: string;
  /** What it throws is shown, and everything typed stays. */
  readonly onSubmit: () => Promise<unknown>;
  readonly children?: ReactNode;
  /** Other buttons, beside the main one. */
  readonly extra?: ReactNode;
}

export function Form({ submit, onSubmit, children, extra }: Props) {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();
  async function send(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    // React bubbles through dialogs, to any form that opened this one.
    event.stopPropagation();
    if (busy) return;
    const form = event.currentTarget;
    setBusy(true);
    setProblem(undefined);
    try {
      await onSubmit();
      markSaved(form);
    } catch (error) {
      setProblem(messageOf(error));
    }
    setBusy(false);
  }
  return (
    <form className="stack" onChange={() => setProblem(undefined)} onSubmit={(event) => void send(event)}>
      {children}
      <Problem>{problem}</Problem>
      <div className="row actions">
        {extra}
        <button className="primary" type="submit" aria-busy={busy}>
          {submit}
        </button>
      </div>
    </form>
  );
}
