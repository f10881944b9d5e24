import type { Option } from "./fields.tsx";

export const ALL = "";

interface Props {
  readonly options: readonly Option[];
  readonly value: string;
  readonly onChange: (value: string) => void;
}

/** Narrows a page to one kind of thing. */
export const Filter = ({ options, value, onChange }: Props) =>
  options.length > 1 && (
    <div className="row tight" role="group" aria-label="Show only">
      {[{ value: ALL, label: "All" }, ...options].map((option) => (
        <button
          key={option.value}
          className="chip"
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
        >
          {option.label}
        </button>
      ))}
    </div>
  );
