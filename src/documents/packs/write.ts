import { Document, isScalar, visit } from "yaml";
import { moneyText } from "../../kit/money.ts";
import type { PackEntry } from "./packs.ts";
import { formsOf, inner, isMoney, kindsOf, type Packable, type Schema, tagOf } from "./schema.ts";

const LONGEST_RUN = 70;

/** A value as a person would write it: sums in words, and nothing that goes without saying. */
function brief(value: unknown, schema: Schema): unknown {
  if (isMoney(schema)) return value === 0 ? undefined : moneyText(value as number);
  if (Array.isArray(value)) return value.map((item) => brief(item, inner(schema.items)));
  if (typeof value !== "object" || value === null) return value;
  const parts = value as Record<string, unknown>;
  const tag = tagOf(schema);
  const form = tag ? formsOf(schema).find(({ properties }) => inner(properties?.[tag]).const === parts[tag]) : schema;
  if (!form?.properties) return value;
  const fields = Object.entries(form.properties).flatMap(([key, field]) =>
    JSON.stringify(parts[key]) === JSON.stringify(inner(field).default) || parts[key] === undefined
      ? []
      : [[key, brief(parts[key], inner(field))] as const],
  );
  return Object.fromEntries(fields.toSorted(([a], [b]) => Number(b === "name") - Number(a === "name")));
}

/** Entries as one pack, for the first of the modules. */
export function packText(
  modules: readonly Packable[],
  entries: readonly PackEntry[],
  head: object = { game: modules[0]?.id },
): string {
  const lists = modules.flatMap(kindsOf).flatMap(({ key, module, schema }) => {
    const usual = module.packs.secretKinds.includes(key);
    const list = entries
      .filter(({ kind }) => kind === key)
      .map(({ entry, hidden }) => brief({ ...entry, hidden: hidden === usual ? undefined : hidden }, schema));
    return list.length > 0 ? [[key, list] as const] : [];
  });
  const pack = new Document({ ...head, ...Object.fromEntries(lists) }, { aliasDuplicateObjects: false });
  visit(pack, {
    Seq(_, list) {
      list.flow = list.items.every(isScalar) && JSON.stringify(list).length < LONGEST_RUN;
    },
  });
  // Folded and block text do not keep every run of spaces and line ends.
  return pack.toString({ lineWidth: 0, blockQuote: false, doubleQuotedAsJSON: true, flowCollectionPadding: false });
}
