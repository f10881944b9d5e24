import { z } from "zod";
import { plainCharacters } from "../dice/characters.ts";
import { type Calculator, fieldNotes } from "./calculator.ts";
import { itemsIn, numberIn, readNumber } from "./numbers.ts";
import { capitalise } from "./phrase.ts";

/** A calculator's field as someone fills it in, at a prompt or in a form. */
export interface TypedField {
  readonly key: string;
  readonly label: string;
  readonly kind: "number" | "numbers" | "named-numbers" | "text" | "switch" | "choice";
  /** It is one number, which need not be whole. */
  readonly fractions: boolean;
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
      fractions: shape.type === "number",
      choices: shape.enum?.map(String) ?? [],
      required: !field.safeParse(undefined).success,
      example: asTyped(example),
    };
  });

/** What is not a number stays text, so that the calculator's refusal names the field. */
const numberFrom = ({ label, fractions }: TypedField, text: string): number | string =>
  numberIn(text, fractions ? "decimal" : "whole", label) ?? readNumber(text, "decimal").value ?? text;

const switches: Record<string, boolean> = { true: true, yes: true, false: false, no: false };

export function valueFrom(field: TypedField, typed: string): unknown {
  const { kind } = field;
  const text = typed.trim();
  if (text === "") return undefined;
  if (kind === "number") return numberFrom(field, text);
  if (kind === "named-numbers") {
    // `sorcery 70, healing 55`, or the same as JSON.
    const pairs = plainCharacters(text)
      .replace(/[{}"]/g, "")
      .split(/,(?!\d)/)
      .map((pair) => /^\s*([^\s:=]*)[\s:=]*(.*?)\s*$/s.exec(pair)?.slice(1) ?? []);
    return Object.fromEntries(pairs.map(([name = "", value = ""]) => [name.toLowerCase(), numberFrom(field, value)]));
  }
  if (kind === "numbers") return itemsIn(text).map((item) => numberFrom(field, item));
  return kind === "switch" ? (switches[text.toLowerCase()] ?? text) : text;
}
