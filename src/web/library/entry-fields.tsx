import { Plus, X } from "lucide-react";
import { classes } from "../../kit/ui/classes.ts";
import { Choice, LongText, Picks, Text, Tick } from "../../kit/ui/fields.tsx";
import { type Pair, Pairs } from "../../kit/ui/pairs.tsx";
import styles from "./entry-fields.module.css";
import { type FormField, type Group, groupChosen, labelOf, LEADING, type Parts, type Shape } from "./shape.ts";
import { canBeAbsent, typedFrom } from "./typing.ts";

interface Props<Is extends Shape["is"] = Shape["is"]> {
  readonly label: string;
  readonly shape: Shape & { readonly is: Is };
  readonly value: unknown;
  readonly onChange: (value: unknown) => void;
  readonly optional?: boolean;
}

const optionsOf = (values: readonly unknown[]) =>
  values.map((each) => ({ value: String(each), label: labelOf(each) || "None" }));

/** The fields that every reader looks for come first, whatever their place in the schema. */
const place = ({ key }: FormField) => (LEADING.includes(key) ? LEADING.indexOf(key) : LEADING.length);

/** The inputs for an entry, or for a group within one. */
export function Fields({ group, value, onChange }: { group: Group; value: Parts; onChange: (value: Parts) => void }) {
  return (
    <div className={styles.entryFields}>
      {group.fields
        .toSorted((a, b) => place(a) - place(b))
        .map((field) => (
          <Input
            key={field.key}
            label={labelOf(field.key)}
            shape={field.shape}
            optional={canBeAbsent(field)}
            value={value[field.key]}
            onChange={(typed) => onChange({ ...value, [field.key]: typed })}
          />
        ))}
    </div>
  );
}

function Input({ shape, optional, ...input }: Props) {
  const text = { ...input, value: input.value as string };
  switch (shape.is) {
    case "line":
    case "number":
      return <Text {...text} />;
    case "measure":
      return <Text {...text} label={`${input.label} (${shape.unit})`} suggestions={shape.words} />;
    case "prose":
      return <LongText {...text} rows={3} />;
    case "money":
      return <Text {...text} placeholder="such as 2 gold" />;
    case "tick":
      return <Tick {...input} value={input.value === true} />;
    case "choice":
      return (
        <Choice
          label={input.label}
          options={[...(optional ? [{ value: "", label: "None" }] : []), ...optionsOf(shape.options)]}
          value={(input.value as string | number | undefined)?.toString() ?? ""}
          onChange={(chosen) => input.onChange(shape.options.find((option) => String(option) === chosen))}
        />
      );
    case "list":
      return <List {...input} shape={shape} />;
    case "table":
      return <Table {...input} shape={shape} />;
    case "group":
    case "either":
      return <Nested {...input} shape={shape} optional={optional} />;
  }
}

function Nested({ label, shape, optional, value, onChange }: Props<"group" | "either">) {
  const parts = value as Parts | undefined;
  const toggle = (on: boolean) => onChange(on ? typedFrom(shape) : undefined);
  return (
    <fieldset className={classes("stack tight", styles.nested)}>
      <legend>{optional ? <Tick label={label} value={parts !== undefined} onChange={toggle} /> : label}</legend>
      {parts && shape.is === "either" && (
        <Choice
          label={labelOf(shape.by)}
          options={optionsOf(Object.keys(shape.groups))}
          value={String(parts[shape.by])}
          onChange={(chosen) => onChange(typedFrom(shape, { [shape.by]: chosen }))}
        />
      )}
      {parts && (
        <Fields group={shape.is === "either" ? groupChosen(shape, parts) : shape} value={parts} onChange={onChange} />
      )}
    </fieldset>
  );
}

function List({ label, shape: { of }, value, onChange }: Props<"list">) {
  const items = value as readonly unknown[];
  if (of.is === "choice") {
    const pick = (picked: readonly string[]) => onChange(of.options.filter((each) => picked.includes(String(each))));
    return <Picks label={label} options={optionsOf(of.options)} value={items.map(String)} onChange={pick} />;
  }
  return (
    <fieldset className="stack tight">
      <legend>{label}</legend>
      {items.map((item, index) => (
        <div key={index} className={styles.listItem}>
          <Input
            label={`${label} ${index + 1}`}
            shape={of}
            value={item}
            onChange={(typed) => onChange(items.with(index, typed))}
          />
          <button
            type="button"
            className="icon"
            aria-label={`Remove ${label.toLowerCase()} ${index + 1}`}
            onClick={() => onChange(items.toSpliced(index, 1))}
          >
            <X />
          </button>
        </div>
      ))}
      <button type="button" className="quiet" onClick={() => onChange([...items, typedFrom(of)])}>
        <Plus /> Add to {label.toLowerCase()}
      </button>
    </fieldset>
  );
}

function Table({ label, shape, value, onChange }: Props<"table">) {
  const rows = value as readonly Pair[];
  if (!shape.names)
    return <Pairs legend={label} labels={["Name", "Number"]} fresh="1" pairs={rows} onChange={onChange} />;
  return (
    <fieldset className={styles.nested}>
      <legend>{label}</legend>
      <div className="grid narrow">
        {rows.map((row, index) => (
          <Text
            key={row.name}
            label={labelOf(row.name)}
            value={row.value}
            onChange={(typed) => onChange(rows.with(index, { ...row, value: typed }))}
          />
        ))}
      </div>
    </fieldset>
  );
}
