import { Chips } from "./chips.tsx";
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
    <Chips label="Show only" options={[{ value: ALL, label: "All" }, ...options]} value={value} onChange={onChange} />
  );
