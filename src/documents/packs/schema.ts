import { z } from "zod";
import type { Module } from "../../kit/module.ts";
import { MOST_COPPER } from "../../kit/money.ts";
import { listed } from "../../kit/phrase.ts";
import { remembered } from "../../kit/remembered.ts";

export type Schema = z.core.JSONSchema.JSONSchema;

export const inner = (schema: unknown): Schema => (typeof schema === "object" ? (schema as Schema) : {});

export const formsOf = (schema: Schema): readonly Schema[] => schema.oneOf ?? schema.anyOf ?? [schema];

export const choicesOf = (form: Schema): readonly unknown[] => form.enum ?? ("const" in form ? [form.const] : []);

export const isMoney = (schema: Schema): boolean => schema.anyOf?.[0]?.maximum === MOST_COPPER;

/** The field that tells the forms of a union apart, such as an effect's `kind`. */
export const tagOf = (schema: Schema): string | undefined =>
  Object.entries(formsOf(schema)[0]?.properties ?? {}).find(([, field]) => "const" in inner(field))?.[0];

/** Whatever has kinds of entry for a pack. */
export type Packable = Pick<Module, "id" | "name" | "packs">;

/** A kind of entry, such as `gear`. */
export interface Kind {
  readonly key: string;
  readonly module: Packable;
  /** Of one entry. */
  readonly schema: Schema;
  /** The kind that its entries end up as: its own, unless they are drafts. */
  readonly shelf: string;
}

const hidden: Schema = { type: "boolean", description: "Whether only the Storyteller reads this entry." };

export const kindsOf = remembered((module: Packable): readonly Kind[] => {
  const whole = z.toJSONSchema(module.packs.schema, { io: "input", target: "draft-7", unrepresentable: "any" });
  return Object.entries(whole.properties ?? {}).map(([key, list]) => {
    const entry = inner(inner(list).items);
    const shelf = module.packs.drafts?.find(({ kind }) => kind === key)?.becomes ?? key;
    return { key, module, shelf, schema: { ...entry, properties: { ...entry.properties, hidden } } };
  });
});

/** The JSON Schema of a pack for a game, which may also hold the kinds of the magic systems after it. */
export const packSchema = (modules: readonly Packable[]): Schema => ({
  $schema: "http://json-schema.org/draft-07/schema#",
  title: `A pack for ${modules[0]?.name ?? "Realms"}`,
  type: "object",
  properties: {
    game: { description: "The game that this pack is for.", enum: modules.map(({ id }) => id) },
    ...Object.fromEntries(
      modules.flatMap(kindsOf).map(({ key, schema }) => [key, { type: "array", items: schema } satisfies Schema]),
    ),
  },
  additionalProperties: false,
});

function formInWords(form: Schema): string[] {
  const choices = choicesOf(form);
  if (choices.length > 0) return choices.map((choice) => (choice === "" ? '""' : String(choice)));
  const { type, minimum, maximum, maxLength, required = [] } = form;
  if (type === "integer" || type === "number") {
    const range = [minimum, maximum].map((end) => end?.toLocaleString("en")).join(" to ");
    const bounded = minimum !== undefined && maximum !== undefined;
    return [`a ${type === "integer" ? "whole " : ""}number${bounded ? ` from ${range}` : ""}`];
  }
  if (type === "boolean") return ["true", "false"];
  if (type === "array") return ["a list, in [brackets] or with a dash before each item"];
  if (type === "object")
    return [required.length > 0 ? `fields that include ${listed(required)}` : "names, each with a colon and a value"];
  // Of all texts, only dice have no length of their own.
  return [maxLength ? `text of up to ${maxLength.toLocaleString("en")} characters` : "dice such as 1D6+1"];
}

/** What a value may be. */
export function inWords(schema: Schema): string {
  if (isMoney(schema)) return "a number of copper, or a sum such as “2 gold 5 silver”";
  const tag = tagOf(schema);
  return tag ? `fields that include ${tag}` : listed(formsOf(schema).flatMap(formInWords), "or");
}
