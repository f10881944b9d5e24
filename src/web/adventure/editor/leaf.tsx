import { createContext, use, useState } from "react";
import { Choice, LongText, type Option, Text, Tick } from "../../../kit/ui/fields.tsx";
import { type Pair, Pairs } from "../../../kit/ui/pairs.tsx";
import type { Shape } from "../../library/shape.ts";
import styles from "./editor.module.css";
import { choiceWords } from "./labels.ts";
import type { Names } from "./use-names.ts";

export const NamesContext = createContext<Names>(() => ({}));

export interface InputProps {
  readonly owner: string;
  readonly name: string;
  readonly label: string;
  readonly shape: Shape;
  readonly value: unknown;
  readonly onChange: (value: unknown) => void;
}

const none = { value: "", label: "Choose…" };

/** The input for a field that holds no others. */
export function Leaf({ owner, name, shape, label, value, onChange }: InputProps) {
  const { options, suggestions } = use(NamesContext)(owner, name);
  const text = { label, value: (value ?? "") as string, onChange };
  switch (shape.is) {
    case "tick":
      return <Tick label={label} value={value === true} onChange={onChange} />;
    case "prose":
      return <LongText {...text} rows={3} grows className={name === "drawing" ? styles.drawing : styles.writing} />;
    case "money":
      return <Text {...text} placeholder="such as 2 gold" />;
    case "choice": {
      const choices = shape.options.map(String).map((each) => ({ value: each, label: choiceWords[each] ?? each }));
      return <Choice {...text} options={[none, ...choices]} onChange={(chosen) => onChange(chosen || undefined)} />;
    }
    case "table":
      return (
        <Pairs legend={label} labels={["Ability", "Number"]} pairs={(value ?? []) as Pair[]} onChange={onChange} />
      );
    default:
      return options ? <LinkPicker {...text} options={options} /> : <Text {...text} suggestions={suggestions} />;
  }
}

/** No name can be this, since names are trimmed. */
const UNWRITTEN = " ";

interface LinkProps {
  readonly label: string;
  readonly value: string;
  readonly options: readonly Option[];
  readonly onChange: (value: string) => void;
}

/** A writer often names a place before writing it. */
function LinkPicker({ options, ...field }: LinkProps) {
  const [typing, setTyping] = useState(false);
  if (typing) return <Text {...field} autoFocus suggestions={options.map(({ value }) => value)} />;
  const { value } = field;
  const unknown = value === "" || options.some((each) => each.value === value) ? [] : [{ value, label: value }];
  return (
    <Choice
      {...field}
      options={[none, ...unknown, ...options, { value: UNWRITTEN, label: "One that is not written yet…" }]}
      onChange={(chosen) => (chosen === UNWRITTEN ? setTyping(true) : field.onChange(chosen))}
    />
  );
}
