import { type ReactNode, useRef, useState } from "react";
import { useClose } from "../../../../src/kit/ui/dialog.tsx";
import { Form } from "../../../../src/kit/ui/form.tsx";

export interface Outcome {
  readonly label: string;
  /** Any words that it gives are said, while the dialog stays for the rest of the text. Otherwise the dialog closes. */
  readonly run: () => Promise<unknown>;
  /** It makes something else of the thing, which itself is still to be saved. */
  readonly aside?: true;
}

interface Props {
  readonly main: Outcome;
  readonly other?: Outcome;
  readonly onDone: () => void;
  readonly children: ReactNode;
}

/** What an outcome says once its entry is saved. */
export const shelved = (name: string): string => `${name} is in the library.`;

/** A form with a main outcome and perhaps a second, which share its checks. */
export function Outcomes({ main, other, onDone, children }: Props) {
  const close = useClose();
  const chosen = useRef(false);
  const [done, setDone] = useState("");
  async function submit() {
    const outcome = (chosen.current && other) || main;
    setDone("");
    const said = await outcome.run();
    if (!outcome.aside) onDone();
    if (typeof said === "string") setDone(said);
    else close();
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
