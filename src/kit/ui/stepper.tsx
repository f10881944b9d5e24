import { Minus, Plus } from "lucide-react";
import { useState } from "react";
import { clamp } from "../arithmetic.ts";
import { readNumber } from "../numbers.ts";
import styles from "./stepper.module.css";

interface Props {
  readonly label: string;
  readonly value: number;
  readonly least: number;
  readonly most: number;
  /** How far one nudge goes. */
  readonly step?: number;
  readonly onChange: (value: number) => void;
}

/** A whole number to nudge or to type. What is typed counts as soon as it is within bounds. */
export function Stepper({ label, value, least, most, step = 1, onChange }: Props) {
  const [typed, setTyped] = useState<string>();
  const [left, setLeft] = useState(false);
  const bounded = (wanted: number) => clamp(wanted, least, most);
  function nudge(by: number) {
    setTyped(undefined);
    onChange(bounded(value + by * step));
  }
  const { value: read, unclear } = readNumber(typed ?? "", "whole");
  const problem =
    typed?.trim() && read === undefined ? `${label} ${unclear?.cause ?? "must be a whole number."}` : undefined;
  function type(text: string) {
    setTyped(text);
    setLeft(false);
    const { value: wanted } = readNumber(text, "whole");
    if (wanted !== undefined && bounded(wanted) === wanted) onChange(wanted);
  }
  // What cannot be read stays in the box, and holds up its form.
  function settle() {
    setLeft(true);
    if (read !== undefined) onChange(bounded(read));
    if (problem === undefined) setTyped(undefined);
  }
  return (
    <span className={styles.nudging}>
      <span className={styles.nudger} data-repeats>
        <button type="button" aria-label={`Lower ${label}`} disabled={value <= least} onClick={() => nudge(-1)}>
          <Minus />
        </button>
        <input
          aria-label={label}
          aria-invalid={left && problem !== undefined}
          ref={(input) => input?.setCustomValidity(problem ?? "")}
          inputMode="numeric"
          autoComplete="off"
          value={typed ?? value}
          onChange={(event) => type(event.target.value)}
          onFocus={(event) => event.target.select()}
          onBlur={settle}
        />
        <button type="button" aria-label={`Raise ${label}`} disabled={value >= most} onClick={() => nudge(1)}>
          <Plus />
        </button>
      </span>
      {left && problem !== undefined && <small role="alert">{problem}</small>}
    </span>
  );
}
