import { ArrowUp, Plus, Trash2, X } from "lucide-react";
import { useState } from "react";
import { withArticle } from "../../../kit/nouns.ts";
import { capitalise } from "../../../kit/phrase.ts";
import { classes } from "../../../kit/ui/classes.ts";
import { Confirm } from "../../../kit/ui/confirm.tsx";
import { Options } from "../../../kit/ui/fields.tsx";
import type { FormField, Group, Parts, Shape } from "../../library/shape.ts";
import styles from "./editor.module.css";
import { isUsual, itemOf, labelOf } from "./labels.ts";
import { type InputProps, Leaf } from "./leaf.tsx";
import { sparseFrom } from "./typing.ts";

interface Props {
  readonly owner: string;
  readonly group: Group;
  readonly value: Parts;
  readonly onChange: (value: Parts) => void;
}

/** Whoever asks for a field means to fill it. */
const opening = (shape: Shape): unknown =>
  shape.is === "list" ? [sparseFrom(shape.of)] : shape.is === "tick" || sparseFrom(shape);

/** The inputs for an entry or a group within one, and a menu of the fields that it does not use yet. */
export function Fields({ owner, group, value, onChange }: Props) {
  const isShown = ({ key, required }: FormField) => required || key in value || isUsual(owner, key);
  const more = group.fields.filter((field) => !isShown(field));
  function add(key: string) {
    const field = more.find((each) => each.key === key);
    if (field) onChange({ ...value, [key]: opening(field.shape) });
  }
  return (
    <div className="stack">
      {group.fields.filter(isShown).map(({ key, shape }) => (
        <Input
          key={key}
          {...{ owner, shape }}
          name={key}
          label={labelOf(owner, key)}
          value={value[key]}
          onChange={(typed) => onChange({ ...value, [key]: typed })}
        />
      ))}
      {more.length > 0 && (
        <select className="quiet" aria-label="Add a detail" value="" onChange={({ target }) => add(target.value)}>
          <option value="">Add a detail…</option>
          <Options options={more.map(({ key }) => ({ value: key, label: labelOf(owner, key) }))} />
        </select>
      )}
    </div>
  );
}

function Input(props: InputProps) {
  const { name, label, shape, value, onChange } = props;
  if (shape.is === "group") {
    return (
      <fieldset>
        <legend>{label}</legend>
        <div className={styles.inset}>
          <Fields owner={name} group={shape} value={(value ?? {}) as Parts} onChange={onChange} />
        </div>
      </fieldset>
    );
  }
  if (shape.is !== "list") return <Leaf {...props} />;
  const items = (value ?? []) as readonly unknown[];
  return shape.of.is === "group" ? (
    <Groups {...props} group={shape.of} items={items as readonly Parts[]} />
  ) : (
    <NameList {...props} shape={shape.of} items={items} />
  );
}

const NameList = ({ items, label, onChange, ...leaf }: InputProps & { items: readonly unknown[] }) => (
  <fieldset className={classes("stack tight", styles.names)}>
    <legend>{label}</legend>
    {items.map((item, index) => (
      <div key={index} className="row nowrap">
        <Leaf
          {...leaf}
          label={`${label} ${index + 1}`}
          value={item}
          onChange={(typed) => onChange(items.with(index, typed))}
        />
        <button
          type="button"
          className="icon"
          aria-label={`Remove: ${label} ${index + 1}`}
          onClick={() => onChange(items.toSpliced(index, 1))}
        >
          <X />
        </button>
      </div>
    ))}
    <button type="button" className="quiet" onClick={() => onChange([...items, ""])}>
      <Plus /> Add {items.length > 0 ? "another" : "one"}
    </button>
  </fieldset>
);

/** Enough to tell a folded group from its neighbours. */
function gist(owner: string, item: Parts): string {
  const title = [item.label, item.name, item.to, item.say].find((each) => typeof each === "string" && each !== "");
  const uses = Object.keys(item).map((key) => labelOf(owner, key));
  return (title as string | undefined) ?? uses.join(", ");
}

function Groups({ name, label, group, items, onChange }: InputProps & { group: Group; items: readonly Parts[] }) {
  // One is open at a time, or a place would be many screens long.
  const [open, setOpen] = useState(items.findIndex((item) => Object.keys(item).length === 0));
  const noun = itemOf(name);
  function change(next: readonly Parts[], opened: number) {
    onChange(next);
    setOpen(opened);
  }
  return (
    <fieldset className="stack tight">
      <legend>{label}</legend>
      {items.map((item, index) => {
        const title = `${capitalise(noun)} ${index + 1}`;
        const raise = () => change(items.toSpliced(index, 1).toSpliced(index - 1, 0, item), index - 1);
        return (
          <div key={index} className={styles.folded} role="group" aria-label={title}>
            <button type="button" aria-expanded={index === open} onClick={() => setOpen(index === open ? -1 : index)}>
              <b>{title}</b> <span className="clip muted">{gist(name, item)}</span>
            </button>
            {index === open && (
              <div className={classes("stack tight", styles.inset)}>
                <Fields
                  owner={name}
                  group={group}
                  value={item}
                  onChange={(typed) => onChange(items.with(index, typed))}
                />
                <div className="row">
                  {index > 0 && (
                    <button type="button" className="quiet" onClick={raise}>
                      <ArrowUp /> Move up
                    </button>
                  )}
                  <Confirm
                    className="quiet"
                    title={`Remove this ${noun}?`}
                    warning="All that is written in it goes too."
                    submit="Remove it"
                    onConfirm={() => change(items.toSpliced(index, 1), -1)}
                  >
                    <Trash2 /> Remove this {noun}
                  </Confirm>
                </div>
              </div>
            )}
          </div>
        );
      })}
      <button type="button" className="quiet" onClick={() => change([...items, {}], items.length)}>
        <Plus /> Add {withArticle(noun)}
      </button>
    </fieldset>
  );
}
