import { use, useState } from "react";
import { type Calculator as Rule, workOut } from "../../kit/calculator.ts";
import { capitalise } from "../../kit/phrase.ts";
import { fieldsOf, type TypedField, valueFrom } from "../../kit/typed-fields.ts";
import { messageOf } from "../../kit/ui/api.ts";
import { Choice, Text, Tick } from "../../kit/ui/fields.tsx";
import { calculatorAt } from "../games.ts";
import styles from "./calculator.module.css";

type Typed = Readonly<Record<string, string>>;

function work(
  calculator: Rule,
  fields: readonly TypedField[],
  typed: Typed,
): { lines: readonly string[]; failed: boolean } {
  try {
    const input = Object.fromEntries(fields.map((field) => [field.key, valueFrom(field, typed[field.key] ?? "")]));
    return { lines: workOut(calculator, input).working, failed: false };
  } catch (error) {
    // The refusal names a field as a script would, and here it has a label.
    const labelled = (_: string, key: string) => fields.find((field) => field.key === key)?.label ?? key;
    return { lines: [messageOf(error).replace(/^In [^“]*“(\w+)[^”]*”/, labelled)], failed: true };
  }
}

interface Props {
  readonly name: string;
  /** Takes the place of the examples. */
  readonly start?: Typed;
  readonly onChange?: (typed: Typed) => void;
}

/** Works a rule out as it is typed, with the functions that the table itself uses. */
export function Calculator({ name, start, onChange }: Props) {
  const calculator = use(calculatorAt(name));
  const [fields] = useState(() => fieldsOf(calculator));
  const [typed, setTyped] = useState<Typed>(() =>
    Object.fromEntries(fields.map(({ key, example }) => [key, start?.[key] ?? example])),
  );
  const [result, setResult] = useState(() => work(calculator, fields, typed));
  function change(next: Typed) {
    setTyped(next);
    onChange?.(next);
    setResult(work(calculator, fields, next));
  }
  return (
    <section className="box stack" aria-label={calculator.summary}>
      <h4 className="label">Try it: {calculator.summary}</h4>
      <div className="grid">
        {fields.map(({ key, label, kind, choices }) => {
          const field = {
            label,
            value: typed[key] ?? "",
            onChange: (value: string) => change({ ...typed, [key]: value }),
          };
          if (kind === "switch")
            return (
              <Tick
                key={key}
                label={label}
                value={field.value === "true"}
                onChange={(on) => field.onChange(String(on))}
              />
            );
          const options = choices.map((value) => ({ value, label: capitalise(value.replaceAll("-", " ")) }));
          if (kind === "named-numbers")
            return (
              <div key={key} className={styles.wholeRow}>
                <Text {...field} />
              </div>
            );
          return kind === "choice" ? <Choice key={key} {...field} options={options} /> : <Text key={key} {...field} />;
        })}
      </div>
      <output className={result.failed ? "problem" : "result"}>
        {result.lines.map((line, index) => (
          <span key={index} className="block">
            {line}
          </span>
        ))}
      </output>
      {"dice" in typed && <button onClick={() => change({ ...typed, dice: "" })}>Roll fresh dice</button>}
    </section>
  );
}
