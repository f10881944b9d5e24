import { useId } from "react";
import { classes } from "./classes.ts";
import styles from "./slider.module.css";

interface Props<Value> {
  readonly label: string;
  /** In order, with `value` among them. */
  readonly stops: readonly Value[];
  readonly value: Value;
  readonly textOf: (value: Value) => string;
  readonly onChange: (value: Value) => void;
}

/** Moves between a few values that need not be evenly spaced. */
export function Slider<Value>({ label, stops, value, textOf, onChange }: Props<Value>) {
  const id = useId();
  return (
    <div className={classes("field", styles.slider)}>
      <div className="spread">
        <label htmlFor={id}>{label}</label>
        <span aria-hidden>{textOf(value)}</span>
      </div>
      <input
        id={id}
        type="range"
        max={stops.length - 1}
        value={stops.indexOf(value)}
        aria-valuetext={textOf(value)}
        onChange={({ target }) => onChange(stops[target.valueAsNumber] ?? value)}
      />
    </div>
  );
}
