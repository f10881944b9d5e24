import { useState } from "react";
import { Text } from "../fields.tsx";
import { Form } from "../form.tsx";
import { wholeFrom } from "../numbers.ts";
import styles from "./number-row.module.css";

interface Props {
  readonly label: string;
  readonly value: number;
  readonly onSet: (value: number) => Promise<void>;
  readonly onRemove?: () => void;
  /** For a number that need not be whole. */
  readonly read?: typeof wholeFrom;
}

/** One number with a button of its own. It follows the sheet until someone types in it. */
export function NumberRow({ label, value, onSet, onRemove, read = wholeFrom }: Props) {
  const [typed, setTyped] = useState<string>();
  async function set() {
    if (typed !== undefined) await onSet(read(typed, label));
    setTyped(undefined);
  }
  const remove = onRemove && (
    <button type="button" className="quiet" aria-label={`Remove ${label}`} onClick={onRemove}>
      Remove
    </button>
  );
  return (
    <div className={styles.numberRow} data-changed={typed !== undefined}>
      <Form submit="Set" extra={remove} onSubmit={set}>
        <Text
          label={label}
          value={typed ?? String(value)}
          onChange={setTyped}
          onFocus={(event) => event.target.select()}
        />
      </Form>
    </div>
  );
}
