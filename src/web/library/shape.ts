import { z } from "zod";
import { MOST_COPPER } from "../../kit/money.ts";
import { capitalise } from "../../kit/phrase.ts";

// The library knows no game. What it shows and asks for is read from the schema of the game's packs.

export type Shape =
  | { readonly is: "line" | "prose" | "money" | "tick" }
  | { readonly is: "number"; readonly whole: boolean }
  | { readonly is: "choice"; readonly options: readonly unknown[] }
  /** A number of some unit, or one of a few words in its place. */
  | { readonly is: "measure"; readonly unit: string; readonly words: readonly string[] }
  | { readonly is: "list"; readonly of: Shape }
  /** Names, each with a value. With `names`, only those. */
  | { readonly is: "table"; readonly of: Shape; readonly names?: readonly string[] }
  | Group
  /** One of several groups, told apart by the field `by`. */
  | { readonly is: "either"; readonly by: string; readonly groups: Readonly<Record<string, Group>> };

export interface Group {
  readonly is: "group";
  readonly fields: readonly FormField[];
}

export interface FormField {
  readonly key: string;
  readonly shape: Shape;
  readonly required: boolean;
  /** What it is when left out. */
  readonly usual?: unknown;
}

type Schema = z.core.JSONSchema.JSONSchema;

const LONGEST_LINE = 200;

const inner = (schema: unknown): Schema => (typeof schema === "object" ? (schema as Schema) : {});

export const groupOf = ({ properties = {}, required = [] }: Schema): Group => ({
  is: "group",
  fields: Object.entries(properties).map(([key, field]) => ({
    key,
    shape: shapeOf(inner(field)),
    required: required.includes(key),
    usual: inner(field).default,
  })),
});

function eitherOf(forms: readonly Schema[]): Shape {
  const [by = ""] = Object.entries(forms[0]?.properties ?? {}).find(([, field]) => "const" in inner(field)) ?? [];
  const groups = forms.map((form) => {
    const fields = groupOf(form).fields.filter(({ key }) => key !== by);
    return [String(inner(form.properties?.[by]).const), { is: "group", fields }] as const;
  });
  return { is: "either", by, groups: Object.fromEntries(groups) };
}

function shapeOf(schema: Schema): Shape {
  const forms = schema.oneOf ?? schema.anyOf;
  if (forms?.every(({ properties }) => properties)) return eitherOf(forms);
  const [first, second] = forms ?? [];
  if (first?.maximum === MOST_COPPER && second?.type === "string") return { is: "money" };
  if (first?.enum && second?.type === "integer")
    return { is: "measure", unit: second.description ?? "", words: first.enum.map(String) };
  if (schema.enum) return { is: "choice", options: schema.enum };
  if (schema.properties) return groupOf(schema);
  switch (schema.type) {
    case "object": {
      const names = inner(schema.propertyNames).enum?.map(String);
      return { is: "table", of: shapeOf(inner(schema.additionalProperties)), names };
    }
    case "array":
      return { is: "list", of: shapeOf(inner(schema.items)) };
    case "boolean":
      return { is: "tick" };
    case "integer":
    case "number":
      return { is: "number", whole: schema.type === "integer" };
    default:
      return { is: (schema.maxLength ?? 0) > LONGEST_LINE ? "prose" : "line" };
  }
}

/** A kind of entry, such as `gear`. */
export interface Kind {
  readonly key: string;
  readonly shape: Group;
}

/** A pack may hold more kinds than the library does, such as designs that become spells as it is read. */
export const kindsIn = (contentSchema: z.ZodType, library: object): Kind[] =>
  groupOf(z.toJSONSchema(contentSchema, { io: "input", unrepresentable: "any" })).fields.flatMap(({ key, shape }) =>
    key in library && shape.is === "list" && shape.of.is === "group" ? [{ key, shape: shape.of }] : [],
  );

/** `stunRounds` as “stun rounds”, and `melee-or-thrown` as “melee or thrown”. Initials stay as they are. */
export const inWords = (key: unknown): string =>
  String(key)
    .replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
    .replaceAll("-", " ");

export const labelOf = (key: unknown): string => (key === "text" ? "Description" : capitalise(inWords(key)));

/** The fields that head an entry, in any game. */
export const LEADING = ["name", "price", "text"];

/** A group, a table or an entry, as it is kept or as it is typed. */
export type Parts = Readonly<Record<string, unknown>>;

export type Entry = Parts & { readonly name: string };

export const groupChosen = (shape: Extract<Shape, { is: "either" }>, parts: Parts): Group =>
  shape.groups[String(parts[shape.by])] ?? { is: "group", fields: [] };
