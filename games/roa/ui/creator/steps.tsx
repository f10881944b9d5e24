import { type ReactNode, useRef } from "react";
import { type Refusal, refuseIf } from "../../../../src/kit/refusal.ts";
import { useClose } from "../../../../src/kit/ui/dialog.tsx";
import { Form } from "../../../../src/kit/ui/form.tsx";
import { useJoinLabel } from "./allowed.ts";
import styles from "./steps.module.css";

interface Step {
  readonly name: string;
  readonly content: ReactNode;
  /** What must be put right before going on. */
  readonly whyNot?: Refusal;
}

interface Props {
  readonly steps: readonly Step[];
  readonly at: number;
  readonly onStep: (index: number) => void;
  readonly onFinish: () => Promise<void>;
}

/** A long form, a few questions at a time. Any step can be turned to, so the last one checks them all. */
export function Steps({ steps, at, onStep, onFinish }: Props) {
  const close = useClose();
  const joinLabel = useJoinLabel();
  const tabs = useRef<HTMLElement>(null);
  const last = at === steps.length - 1;

  function turnTo(index: number) {
    onStep(index);
    tabs.current?.querySelectorAll("button")[index]?.focus();
    tabs.current?.closest("dialog")?.scrollTo(0, 0);
  }
  function goOn() {
    refuseIf(steps[at]?.whyNot);
    turnTo(at + 1);
    return Promise.resolve();
  }
  async function finish() {
    for (const { whyNot } of steps) refuseIf(whyNot);
    await onFinish();
    close();
  }
  const back = at > 0 && (
    <button type="button" onClick={() => turnTo(at - 1)}>
      Back
    </button>
  );
  return (
    <>
      <nav ref={tabs} className={styles.steps} data-part="steps" aria-label="Steps">
        {steps.map(({ name }, index) => (
          <button key={name} aria-current={index === at && "step"} onClick={() => turnTo(index)}>
            {name}
          </button>
        ))}
      </nav>
      <Form key={at} submit={last ? joinLabel : "Next"} extra={back} onSubmit={last ? finish : goOn}>
        {steps[at]?.content}
      </Form>
    </>
  );
}
