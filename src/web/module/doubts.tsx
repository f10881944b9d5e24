import { TriangleAlert } from "lucide-react";
import { useState } from "react";
import { parse } from "../../dice/index.ts";
import type { Doubt } from "../../documents/modules/reading.ts";
import { refuse } from "../../kit/refusal.ts";
import type { Span } from "../../kit/styled-text.ts";
import { DialogForm, Opener, useClose } from "../../kit/ui/dialog.tsx";
import { Text } from "../../kit/ui/fields.tsx";
import styles from "./findings.module.css";
import { useReview } from "./review.ts";

export const CheckThis = () => (
  <span className={styles.check}>
    <TriangleAlert /> Check this
  </span>
);

function countFrom(typed: string): number | string {
  if (/d/i.test(typed)) {
    parse(typed);
    return typed;
  }
  return /^\d+$/.test(typed) && Number(typed) >= 1 && Number(typed) <= 100
    ? Number(typed)
    : refuse("invalid", "Give a number from 1 to 100, or dice such as 2d4.");
}

export function Count({ foe: { start, end, count = "" } }: { foe: Span & { readonly count?: number | string } }) {
  const { correct } = useReview();
  const close = useClose();
  const [typed, setTyped] = useState(String(count));
  function set() {
    correct({ start, end, is: "foe", count: countFrom(typed.trim()) });
    return Promise.resolve();
  }
  const none = (
    <button
      type="button"
      onClick={() => {
        correct({ start, end, is: "no-foe" });
        close();
      }}
    >
      Not a foe
    </button>
  );
  return (
    <DialogForm submit="Set the count" extra={none} onSubmit={set}>
      <Text
        label="How many"
        hint="A number, or dice such as 2d4."
        required
        data-first
        maxLength={20}
        value={typed}
        onChange={setTyped}
      />
    </DialogForm>
  );
}

/** Each is a question, with its answers one tap away. */
export function Doubts({ doubts }: { doubts: readonly Doubt[] }) {
  const { correct } = useReview();
  return doubts.map((doubt) => (
    <div
      key={`${doubt.start} ${doubt.question}`}
      className={styles.doubt}
      role="group"
      aria-label={doubt.question}
      data-doubt={doubt.start}
    >
      <p>{doubt.question}</p>
      <div className="row tight">
        {doubt.answers.map(({ label, correction }) => (
          <button key={label} onClick={() => correct(correction)}>
            {label}
          </button>
        ))}
        {doubt.counts && (
          <Opener title="How many?" dialog={<Count foe={doubt} />}>
            Other…
          </Opener>
        )}
      </div>
    </div>
  ));
}
