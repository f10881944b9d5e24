import { Plus, X } from "lucide-react";
import { Text } from "./fields.tsx";
import styles from "./pairs.module.css";

export interface Pair {
  readonly name: string;
  readonly value: string;
}

interface Props {
  readonly legend: string;
  /** What the two columns hold, such as Skill and Rating. */
  readonly labels: readonly [string, string];
  readonly pairs: readonly Pair[];
  readonly onChange: (pairs: readonly Pair[]) => void;
  readonly suggestions?: readonly string[];
  readonly fresh?: string;
}

/** A list of names, each with a short value. */
export function Pairs({ legend, labels: [what, howMuch], pairs, onChange, suggestions, fresh = "" }: Props) {
  const edit = (index: number, fields: Partial<Pair>) =>
    onChange(pairs.map((pair, at) => (at === index ? { ...pair, ...fields } : pair)));
  return (
    <fieldset className="stack tight">
      <legend>{legend}</legend>
      {pairs.map(({ name, value }, index) => (
        <div key={index} className={styles.pair}>
          <Text
            label={`${what} ${index + 1}`}
            placeholder={what}
            suggestions={suggestions}
            value={name}
            onChange={(typed) => edit(index, { name: typed })}
          />
          <Text
            label={`${howMuch} ${index + 1}`}
            placeholder={howMuch}
            value={value}
            onChange={(typed) => edit(index, { value: typed })}
          />
          <button
            type="button"
            className="icon"
            aria-label={`Remove ${name || what.toLowerCase()}`}
            onClick={() => onChange(pairs.toSpliced(index, 1))}
          >
            <X />
          </button>
        </div>
      ))}
      <button type="button" className="quiet" onClick={() => onChange([...pairs, { name: "", value: fresh }])}>
        <Plus /> Add {what.toLowerCase()}
      </button>
    </fieldset>
  );
}

/** Rows that were left blank do not count. */
export const filled = (pairs: readonly Pair[]): Pair[] =>
  pairs.map(({ name, value }) => ({ name: name.trim(), value: value.trim() })).filter(({ name }) => name !== "");
