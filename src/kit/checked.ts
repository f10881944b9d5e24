import type { z } from "zod";
import { capitalise, listed } from "./phrase.ts";
import { refuse } from "./refusal.ts";

const kinds: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "a set of named fields",
  record: "a set of named fields",
};

/** The second half of a sentence that begins with the field's name. */
export function complaint(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return "is missing";
  switch (issue.code) {
    case "invalid_type":
      return `must be ${kinds[issue.expected] ?? issue.expected}`;
    case "invalid_value":
      return `must be ${listed(issue.values.map(String), "or")}`;
    case "invalid_format":
      return `must be a ${issue.format.toUpperCase()}`;
    case "unrecognized_keys":
      return `has no field called “${issue.keys[0]?.slice(0, 80) ?? ""}”`;
    case "too_big":
      return `${issue.origin === "array" ? "takes" : "must be"} at most ${issue.maximum.toLocaleString("en")}`;
    case "too_small":
      return `${issue.origin === "array" ? "needs" : "must be"} at least ${issue.minimum.toLocaleString("en")}`;
    default:
      return "is not one of the forms that it can take";
  }
}

/** Goes unnamed before a field, because a form's user never sees a command. */
export const COMMAND = "the command";

/** Zod runs out of stack on a list with some 100,000 faults. */
function parsed<Schema extends z.ZodType>(schema: Schema, input: unknown, what: string) {
  try {
    return schema.safeParse(input, { error: complaint });
  } catch (error) {
    if (!(error instanceof RangeError && error.message.includes("call stack"))) throw error;
    return refuse("invalid", `${capitalise(what)} has too many faults to name.`);
  }
}

/** The input as the schema reads it, or a refusal that names the first field at fault. */
export function checked<Schema extends z.ZodType>(schema: Schema, input: unknown, what: string): z.output<Schema> {
  const result = parsed(schema, input, what);
  if (result.success) return result.data;
  const { path = [], message = "" } = result.error.issues[0] ?? {};
  const field = path.map((step) => (typeof step === "number" ? step + 1 : String(step).slice(0, 80))).join(" › ");
  const subject =
    field === "" ? capitalise(what) : what === COMMAND ? `“${capitalise(field)}”` : `In ${what}, “${field}”`;
  return refuse("invalid", `${subject} ${message.replace(/\.$/, "")}.`);
}
