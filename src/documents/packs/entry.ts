import { complaint } from "../../kit/checked.ts";
import type { Reference } from "../../kit/content.ts";
import { readNumber } from "../../kit/numbers.ts";
import { listed } from "../../kit/phrase.ts";
import { byFolded, folded, nameKey, nearest, spelt } from "../../kit/spelling.ts";
import { quoted, type Report } from "./faults.ts";
import type { Names } from "./names.ts";
import { choicesOf, formsOf, inner, inWords, type Kind, type Schema, tagOf } from "./schema.ts";
import { isBlank, type Node, type Word, wordAt, type YamlField } from "./tree.ts";

export interface Entry {
  readonly name: string;
}

type Path = readonly PropertyKey[];

/** Where the reading stands within an entry. */
interface Place {
  readonly path: Path;
  /** The path as a `Reference` writes it. */
  readonly route: string;
  readonly schema: Schema;
  readonly reference?: Reference;
}

const truths = new Map([
  ...["true", "yes", "on"].map((word) => [word, true] as const),
  ...["false", "no", "off"].map((word) => [word, false] as const),
]);

const PART_OF_TEXT = "If it is part of the text before it, put that text in quotes.";

const keyOf = (path: Path) => JSON.stringify(path);

/** One entry, in the spellings that its schema has. What is not a matter of spelling is left to the schema itself. */
class Reading {
  private readonly spots = new Map<string, { at: number; schema: Schema }>();
  private readonly reported = new Set<string>();
  private readonly kind: Kind;
  private readonly names: Names;
  private readonly report: Report;
  private readonly title: string;

  constructor(kind: Kind, node: Node, names: Names, report: Report) {
    this.kind = kind;
    this.names = names;
    this.report = report;
    const name = wordAt(node, "name");
    this.title = name ? quoted(name.text) : `an entry under ${kind.key}`;
  }

  private subject(path: Path): string {
    const steps = path.map((step) => (typeof step === "number" ? step + 1 : String(step)));
    return path.length > 0 ? `In ${this.title}, ${quoted(steps.join(" › "))}` : this.title.replace(/^a/, "A");
  }

  private notAChoice(word: Word, path: Path, choices: Schema): void {
    const meant = nearest(byFolded(formsOf(choices).flatMap(choicesOf).map(String)), word.text);
    const fix = `${meant ? `Did you mean “${meant}”? ` : ""}It can be ${inWords(choices)}.`;
    this.fault(word.at, path, `cannot be ${quoted(word.text)}.`, fix);
  }

  private fault(at: number, path: Path, message: string, fix: string): void {
    this.report(at, "invalid", `${this.subject(path)} ${message}`, fix);
    this.reported.add(keyOf(path));
  }

  /** Numbers, dice and choices hold no marks, and nor does a name that is known only without them. */
  private hasSlipped({ text, slip, at }: Word, { path, schema, reference }: Place): boolean {
    if (!slip || !formsOf(schema).some(({ maxLength }) => maxLength)) return false;
    if (reference && this.names.knows(reference, text) && !this.names.knows(reference, slip.whole)) return false;
    this.fault(at, path, slip.message, slip.fix);
    return true;
  }

  private word(word: Word, place: Place): unknown {
    const { path, schema, reference } = place;
    if (this.hasSlipped(word, place)) return word.slip?.whole;
    if (isBlank(word)) return undefined;
    const forms = formsOf(schema);
    const choices = forms.flatMap(choicesOf);
    const takes = (...types: string[]) => forms.some((form) => !form.enum && types.includes(String(form.type)));
    const choice = spelt(choices, word.text);
    if (choice !== undefined) return choice;
    if (takes("integer", "number")) {
      const { value = word.value, unclear } = readNumber(word.text, takes("number") ? "decimal" : "whole");
      if (unclear) this.fault(word.at, path, unclear.cause, unclear.fix);
      if (typeof value === "number") return value;
    }
    if (takes("boolean")) return truths.get(folded(word.text)) ?? word.text;
    if (takes("string") && reference) return this.names.resolve(reference, word, this.report);
    if (choices.length > 0) this.notAChoice(word, path, schema);
    return word.text;
  }

  /** The one of a union's forms that its tag names. */
  private formFor(node: Node, { path, schema }: Place): Schema | undefined {
    const tag = tagOf(schema);
    if (!tag) return schema;
    const tags = formsOf(schema).map((form) => String(inner(form.properties?.[tag]).const));
    const given = wordAt(node, tag);
    const chosen = given && spelt(tags, given.text);
    if (chosen) return formsOf(schema)[tags.indexOf(chosen)];
    if (given) this.notAChoice(given, [...path, tag], { enum: tags });
    else this.report(node.at, "invalid", `${this.subject(path)} has no ${tag}.`, `It can be ${listed(tags, "or")}.`);
    this.reported.add(keyOf(path));
    return undefined;
  }

  /** Reports a field that is not known, and gives any that it seems to stand for, so that its value is checked too. */
  private unknown({ key, node }: YamlField, known: readonly string[], siblings: ReadonlySet<string>, path: Path) {
    const meant = nearest(byFolded(known.filter((name) => !siblings.has(folded(name)))), key.text);
    const other = isBlank(node) ? PART_OF_TEXT : `The fields here are ${listed(known)}.`;
    const message = `${this.subject(path)} has no field called ${quoted(key.text)}.`;
    this.report(key.at, "unknown-field", message, meant ? `Did you mean “${meant}”?` : other);
    return meant;
  }

  private fields(node: Node & { is: "fields" }, place: Place): unknown {
    const form = this.formFor(node, place);
    if (form?.type !== "object") return {};
    const { path, reference } = place;
    const known = form.properties ? Object.keys(form.properties) : inner(form.propertyNames).enum?.map(String);
    const siblings = new Set(node.fields.map(({ key }) => folded(key.text)));
    const seen = new Set<string>();
    const values: [string, unknown][] = [];
    for (const field of node.fields) {
      const free = () => (reference ? this.names.resolve(reference, field.key, this.report) : field.key.text);
      const key = known ? (spelt(known, field.key.text) ?? this.unknown(field, known, siblings, path)) : free();
      if (key === undefined) continue;
      if (seen.has(nameKey(key))) {
        this.report(field.key.at, "twice", `${this.subject([...path, key])} is given twice.`, "Keep one of the two.");
        continue;
      }
      seen.add(nameKey(key));
      if (field.bare && known && spelt(known, field.key.text))
        this.fault(field.key.at, [...path, key], "has no colon or value.", `${PART_OF_TEXT} If not, give it a value.`);
      const route = `${place.route}.${known ? key : "*"}`;
      const value = this.value(field.node, {
        path: [...path, key],
        route,
        schema: inner(form.properties ? form.properties[key] : form.additionalProperties),
        reference: this.referenceAt(route, node),
      });
      if (value !== undefined || !form.properties) values.push([key, value]);
    }
    return Object.fromEntries(values);
  }

  private referenceAt(route: string, holder: Node): Reference | undefined {
    const holds = ([key, value]: [string, string]) => folded(wordAt(holder, key)?.text ?? "") === folded(value);
    return this.kind.module.packs.references?.find(
      ({ from, where = {} }) => from.includes(route) && Object.entries(where).every(holds),
    );
  }

  private value(node: Node, place: Place): unknown {
    const { path, schema } = place;
    this.spots.set(keyOf(path), { at: node.at, schema });
    if (schema.type === "array" && node.is !== "list" && !isBlank(node))
      return this.value({ is: "list", at: node.at, items: [node] }, place);
    if (node.is === "word") return this.word(node, place);
    if (schema.maxLength)
      this.fault(
        node.at,
        path,
        "must be text.",
        "Put it in quotes if it holds a colon, or begins with a bracket or a dash.",
      );
    if (node.is === "fields") return this.fields(node, place);
    if (schema.type !== "array") return [];
    return node.items.map((item, index) =>
      this.value(item, { ...place, path: [...path, index], schema: inner(schema.items) }),
    );
  }

  private issue(path: Path, message: string): void {
    const upwards = [...path.map((_, index) => keyOf(path.slice(0, path.length - index))), keyOf([])];
    if (upwards.some((key) => this.reported.has(key))) return;
    const [{ at, schema } = { at: 0, schema: {} }] = upwards.flatMap((key) => this.spots.get(key) ?? []);
    const sentence = `${this.subject(path)} ${message.replace(/\.$/, "")}.`;
    if (this.spots.has(keyOf(path))) {
      const counted = schema.type === "array" && /^(takes|needs)/.test(message);
      return this.report(at, "invalid", sentence, counted ? "Change how many it lists." : `Write ${inWords(schema)}.`);
    }
    const key = String(path.at(-1));
    const wanted = formsOf(schema).find(({ properties }) => properties?.[key])?.properties?.[key];
    this.report(
      at,
      "invalid",
      sentence,
      `Add “${key}:” with ${inWords(inner(wanted ?? schema.additionalProperties))}.`,
    );
  }

  read(node: Node): { entry: Entry; hidden?: boolean } | undefined {
    const { key, schema, module } = this.kind;
    const value = this.value(node, { path: [], route: key, schema });
    const { hidden, ...fields } = node.is === "fields" ? (value as Record<string, unknown>) : { hidden: undefined };
    if (hidden !== undefined && typeof hidden !== "boolean") this.issue(["hidden"], "must be true or false");
    const result = module.packs.schema.safeParse(
      { [key]: [node.is === "fields" ? fields : (value ?? null)] },
      { error: complaint },
    );
    for (const { path, message } of result.error?.issues ?? []) this.issue(path.slice(2), message);
    const entry = (result.data as Record<string, Entry[]> | undefined)?.[key]?.[0];
    return entry && { entry, hidden: typeof hidden === "boolean" ? hidden : undefined };
  }
}

/** An entry as its game reads it, or nothing if its faults prevent that. */
export const entryFrom = (kind: Kind, node: Node, names: Names, report: Report) =>
  new Reading(kind, node, names, report).read(node);
