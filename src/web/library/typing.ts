import { copperFrom, moneyText } from "../../kit/money.ts";
import { decimalFrom, numberIn, wholeFrom } from "../../kit/numbers.ts";
import { refuse } from "../../kit/refusal.ts";
import { filled, type Pair } from "../../kit/ui/pairs.tsx";
import { type FormField, groupChosen, labelOf, type Parts, type Shape } from "./shape.ts";

// In a form, numbers and sums are the text that was typed, and tables are rows. These turn one into the other.

/** A group or a choice that an entry can do without, such as the `weapon` of a lantern. */
export const canBeAbsent = ({ required, usual }: FormField): boolean => !required && usual === undefined;

function typedField(field: FormField, value = field.usual): unknown {
  const absent = value === undefined && canBeAbsent(field) && ["group", "either", "choice"].includes(field.shape.is);
  return absent ? undefined : typedFrom(field.shape, value);
}

/** With no value, a blank one. */
export function typedFrom(shape: Shape, value?: unknown): unknown {
  const parts = (value ?? {}) as Parts;
  switch (shape.is) {
    case "line":
    case "prose":
    case "number":
    case "measure":
      return (value as string | number | undefined)?.toString() ?? "";
    case "money":
      return typeof value === "number" && value > 0 ? moneyText(value) : "";
    case "tick":
      return value === true;
    case "choice":
      return value ?? shape.options[0];
    case "list":
      return ((value ?? []) as unknown[]).map((item) => typedFrom(shape.of, item));
    case "table":
      return (shape.names ?? Object.keys(parts)).map((name) => ({ name, value: typedFrom(shape.of, parts[name]) }));
    case "group":
      return Object.fromEntries(shape.fields.map((field) => [field.key, typedField(field, parts[field.key])]));
    case "either": {
      const chosen = { [shape.by]: parts[shape.by] ?? Object.keys(shape.groups)[0] };
      return { ...(typedFrom(groupChosen(shape, chosen), parts) as Parts), ...chosen };
    }
  }
}

function fieldValue(field: FormField, typed: unknown): unknown {
  // An empty box is a blank too, unless it overrules a default.
  if (field.shape.is === "tick" && typed === false && canBeAbsent(field)) return undefined;
  const value = valueFrom(field.shape, typed, labelOf(field.key));
  return Array.isArray(value) && value.length === 0 && canBeAbsent(field) ? undefined : value;
}

/** What is left blank is left out, so that the game's own default holds. */
export function valueFrom(shape: Shape, typed: unknown, label: string): unknown {
  if (shape.is === "choice") return typed;
  if (typed === undefined || (typeof typed === "string" && typed.trim() === "")) return undefined;
  const parts = typed as Parts;
  switch (shape.is) {
    case "number":
      return (shape.whole ? wholeFrom : decimalFrom)(typed as string, label);
    case "measure": {
      const word = (typed as string).trim().toLowerCase();
      if (shape.words.includes(word)) return word;
      return (
        numberIn(word, "whole", label) ??
        refuse("invalid", `${label} must be ${shape.words.join(", ")} or a number of ${shape.unit}.`)
      );
    }
    case "money":
      return copperFrom(typed as string) ?? refuse("invalid", `${label} must be a sum such as “2 gold 5 silver”.`);
    case "list":
      return (typed as unknown[]).flatMap((item) => valueFrom(shape.of, item, label) ?? []);
    case "table": {
      const rows = filled(typed as Pair[]).filter(({ value }) => value !== "" || !shape.names);
      const read = ({ name, value }: Pair) =>
        valueFrom(shape.of, value, `${label}: ${name}`) ?? refuse("invalid", `${label}: ${name} needs a value.`);
      return Object.fromEntries(rows.map((row) => [row.name, read(row)]));
    }
    case "group":
      return Object.fromEntries(shape.fields.map((field) => [field.key, fieldValue(field, parts[field.key])]));
    case "either":
      return { ...(valueFrom(groupChosen(shape, parts), parts, label) as Parts), [shape.by]: parts[shape.by] };
    default:
      return typed;
  }
}

/** The server names a field by its path in a pack. A form's user knows it by its label. */
export const withLabels = (refusal: string): string =>
  refusal.replace(
    /^In the library, “[^›]+› 1 › ([^”]+)”/,
    (_, path: string) => `“${path.split(" › ").map(labelOf).join(" › ")}”`,
  );
