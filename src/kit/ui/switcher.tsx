import type { Option } from "./fields.tsx";
import styles from "./switcher.module.css";

interface Props<Value extends string> {
  readonly label: string;
  readonly options: readonly Option<Value>[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** One of a few things, each one tap. */
export const Switcher = <Value extends string>({ label, options, value, onChange }: Props<Value>) => (
  <div className={styles.switcher} data-part="switcher" role="group" aria-label={label}>
    {options.map((option) => (
      <button
        key={option.value}
        type="button"
        aria-pressed={option.value === value}
        onClick={() => onChange(option.value)}
      >
        {option.label}
      </button>
    ))}
  </div>
);
