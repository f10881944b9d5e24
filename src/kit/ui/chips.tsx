import type { Option } from "./fields.tsx";

interface Props<Value extends string> {
  readonly label: string;
  readonly options: readonly Option<Value>[];
  readonly value?: Value;
  readonly onChange: (value: Value) => void;
}

/** One of more things than fit on a line, each one tap. */
export const Chips = <Value extends string>({ label, options, value, onChange }: Props<Value>) => (
  <div className="row tight" role="group" aria-label={label}>
    {options.map((option) => (
      <button
        key={option.value}
        type="button"
        className="chip"
        aria-pressed={option.value === value}
        onClick={() => onChange(option.value)}
      >
        {option.label}
      </button>
    ))}
  </div>
);
