import { z } from "zod";
import { fieldNotes, type Calculator } from "../kernel/calculator.ts";
import { capitalise } from "../kernel/phrase.ts";

/** A calculator's field as someone fills it in, at a prompt or in a form. */
export interface TypedField {
  readonly key: string;
  readonly label: string;
  readonly kind: "number" | "numbers" | "text" | "switch" | "choice";
  readonly choices: readonly string[];
  readonly required: boolean;
  /** A value to start from, as it would be typed. */
  readonly example: string;
}

const kinds: Record<string, TypedField["kind"]> = {
  integer: "number",
  number: "number",
  array: "numbers",
  boolean: "switch",
};

export const fieldsOf = ({ schema }: Calculator): TypedField[] =>
  Object.entries<z.ZodType>(schema.shape).map(([key, field]) => {
    const shape = z.toJSONSchema(field, { io: "input" });
    const { label = capitalise(key), example = shape.default } = fieldNotes.get(field) ?? {};
    return {
      key,
      label,
      kind: shape.enum ? "choice" : (kinds[String(shape.type)] ?? "text"),
      choices: shape.enum?.map(String) ?? [],
      required: !field.safeParse(undefined).success,
      example: [example ?? []].flat().map(String).join(", "),
    };
  });

/** What is not a number stays text, so that the calculator's refusal names the field. */
function numberFrom(text: string): number | string {
  const plain = text.replace("−", "-").replace(/%$/, "");
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : text;
}

const switches: Record<string, boolean> = { true: true, yes: true, false: false, no: false };

export function valueFrom({ kind }: TypedField, typed: string): unknown {
  const text = typed.trim();
  if (text === "") return undefined;
  if (kind === "number") return numberFrom(text);
  if (kind === "numbers")
    return text
      .split(/[\s,[\]]+/)
      .filter(Boolean)
      .map(numberFrom);
  return kind === "switch" ? (switches[text.toLowerCase()] ?? text) : text;
}
