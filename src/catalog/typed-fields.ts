import { z } from "zod";
import { fieldNotes, type Calculator } from "../kernel/calculator.ts";
import { capitalise } from "../kernel/phrase.ts";

/** A calculator's field as someone fills it in, at a prompt or in a form. */
export interface TypedField {
  readonly key: string;
  readonly label: string;
  readonly kind: "number" | "numbers" | "named-numbers" | "text" | "switch" | "choice";
  readonly choices: readonly string[];
  readonly required: boolean;
  /** A value to start from, as it would be typed. */
  readonly example: string;
}

const kinds: Record<string, TypedField["kind"]> = {
  integer: "number",
  number: "number",
  array: "numbers",
  object: "named-numbers",
  boolean: "switch",
};

const asTyped = (example: unknown): string =>
  example instanceof Object && !Array.isArray(example)
    ? Object.entries(example)
        .map(([name, value]) => `${name} ${String(value)}`)
        .join(", ")
    : [example ?? []].flat().map(String).join(", ");

export const fieldsOf = ({ schema }: Calculator): TypedField[] =>
  Object.entries<z.ZodType>(schema.shape).map(([key, field]) => {
    const shape = z.toJSONSchema(field, { io: "input" });
    const { label = capitalise(key), example = shape.default } = fieldNotes.get(field) ?? {};
    return {
      key,
      label,
      kind: shape.enum && shape.type === "string" ? "choice" : (kinds[String(shape.type)] ?? "text"),
      choices: shape.enum?.map(String) ?? [],
      required: !field.safeParse(undefined).success,
      example: asTyped(example),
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
  if (kind === "named-numbers") {
    // `sorcery 70, healing 55`, or the same as JSON.
    const pairs = text
      .replace(/[{}"]/g, "")
      .split(",")
      .map((pair) => /^\s*([^\s:=]*)[\s:=]*(.*?)\s*$/s.exec(pair)?.slice(1) ?? []);
    return Object.fromEntries(pairs.map(([name = "", value = ""]) => [name.toLowerCase(), numberFrom(value)]));
  }
  if (kind === "numbers")
    return text
      .split(/[\s,[\]]+/)
      .filter(Boolean)
      .map(numberFrom);
  return kind === "switch" ? (switches[text.toLowerCase()] ?? text) : text;
}
