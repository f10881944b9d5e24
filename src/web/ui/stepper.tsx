import { Minus, Plus } from "lucide-react";
import { useState } from "react";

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
  const bounded = (wanted: number) => Math.max(least, Math.min(most, wanted));
  const nudge = (by: number) => onChange(bounded(value + by * step));
  function type(text: string) {
    setTyped(text);
    if (text !== "" && bounded(Number(text)) === Number(text)) onChange(Number(text));
  }
  function settle() {
    if (typed) onChange(bounded(Number(typed)));
    setTyped(undefined);
  }
  return (
    <span className="nudger">
      <button type="button" aria-label={`Lower ${label}`} disabled={value <= least} onClick={() => nudge(-1)}>
        <Minus />
      </button>
      <input
        aria-label={label}
        inputMode="numeric"
        autoComplete="off"
        value={typed ?? value}
        onChange={(event) => type(event.target.value.replace(/\D/g, ""))}
        onFocus={(event) => event.target.select()}
        onBlur={settle}
      />
      <button type="button" aria-label={`Raise ${label}`} disabled={value >= most} onClick={() => nudge(1)}>
        <Plus />
      </button>
    </span>
  );
}
