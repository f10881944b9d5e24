import type { z } from "zod";
import { refuse } from "../../../kit/refusal.ts";
import type { Group, Parts, Shape } from "../../library/shape.ts";
import { typedFrom, valueFrom } from "../../library/typing.ts";
import { itemOf, labelOf } from "./labels.ts";

// As in the library's forms, except that a field which an entry lacks stays out of what is typed.

export function sparseFrom(shape: Shape, value?: unknown): unknown {
  if (shape.is === "list") return ((value ?? []) as unknown[]).map((item) => sparseFrom(shape.of, item));
  if (shape.is !== "group") return typedFrom(shape, value);
  const parts = (value ?? {}) as Parts;
  const given = shape.fields.filter(({ key }) => parts[key] !== undefined);
  return Object.fromEntries(given.map(({ key, shape }) => [key, sparseFrom(shape, parts[key])]));
}

/** Left out, these mean “as usual”. Empty, they mean that nothing happens. */
const MEANT_EMPTY = ["lost", "fled"];

const isBlank = (value: unknown) =>
  value === undefined || value === false || (typeof value === "object" && Object.keys(value ?? {}).length === 0);

function written(shape: Shape, typed: unknown, owner: string, key: string): unknown {
  if (typed === undefined) return undefined;
  if (shape.is === "list")
    return (typed as unknown[]).map((item) => written(shape.of, item, owner, key)).filter((item) => !isBlank(item));
  if (shape.is !== "group") return valueFrom(shape, typed, `“${labelOf(owner, key)}”`);
  const fields = shape.fields.flatMap(({ key: inner, shape }) => {
    const value = written(shape, (typed as Parts)[inner], key, inner);
    return isBlank(value) && !(value && MEANT_EMPTY.includes(inner)) ? [] : [[inner, value] as const];
  });
  return Object.fromEntries(fields);
}

function issueWords(section: string, { path, code, message, input }: z.core.$ZodIssue): string {
  const keys = [section, ...path.filter((step) => typeof step === "string")];
  const steps = path.map((step, index) => {
    const owner = keys[path.slice(0, index).filter((each) => typeof each === "string").length] ?? "";
    return typeof step === "number" ? `${itemOf(owner)} ${step + 1}` : labelOf(owner, String(step));
  });
  const missing = code === "invalid_type" && input === undefined;
  return `“${steps.join(" › ")}”${missing ? " is needed." : `: ${message}.`}`;
}

/** The entry as it will be saved, with whatever of the old one the form has no field for. */
export function entryFrom(section: string, schema: z.ZodType, shape: Group, typed: Parts, old: Parts = {}): Parts {
  const unshown = Object.entries(old).filter(([key]) => !shape.fields.some((field) => field.key === key));
  const entry = { ...Object.fromEntries(unshown), ...(written(shape, typed, "", section) as Parts) };
  const { data, error } = schema.safeParse(entry, { reportInput: true });
  const [issue] = error?.issues ?? [];
  return issue ? refuse("invalid", issueWords(section, issue)) : (data as Parts);
}
