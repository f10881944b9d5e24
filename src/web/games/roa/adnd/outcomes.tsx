import { useRef, useState, type ReactNode } from "react";
import { useClose } from "../../../ui/dialog.tsx";
import { Form } from "../../../ui/form.tsx";

export interface Outcome {
  readonly label: string;
  readonly run: () => Promise<unknown>;
  /** Said afterwards, while the dialog stays for the rest of the text. Without it the dialog closes. */
  readonly done?: string;
}

/** A form with a main outcome and perhaps a second, which share its checks. */
export function Outcomes({ main, other, children }: { main: Outcome; other?: Outcome; children: ReactNode }) {
  const close = useClose();
  const chosen = useRef(false);
  const [done, setDone] = useState("");
  async function submit() {
    const outcome = (chosen.current && other) || main;
    setDone("");
    await outcome.run();
    if (outcome.done === undefined) close();
    else setDone(outcome.done);
  }
  // Not a submit button, or Enter would choose it.
  function choose(form: HTMLFormElement | null) {
    chosen.current = true;
    form?.requestSubmit();
    chosen.current = false;
  }
  const second = other && (
    <button type="button" onClick={({ currentTarget }) => choose(currentTarget.form)}>
      {other.label}
    </button>
  );
  return (
    <Form submit={main.label} onSubmit={submit} extra={second}>
      {children}
      <p role="status" className={done ? "callout" : undefined}>
        {done}
      </p>
    </Form>
  );
}
