import { isAlias, isScalar, isSeq, type ParsedNode } from "yaml";
import { folded, spelt } from "../../kit/spelling.ts";
import { type Fault, quoted, type Report, reporter, stop, untilStopped } from "./faults.ts";
import { type Slip, Slips } from "./slips.ts";
import { DEEPEST, syntaxOf, tooDeep } from "./syntax.ts";

export const MOST_MEGABYTES = 5;
export const MOST_BYTES = MOST_MEGABYTES * 1_000_000;

const MOST_REPEATED = 100_000;

export interface PackFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** `text` is as it was typed, so that a creature called 007 keeps its noughts. */
export interface Word {
  readonly is: "word";
  readonly at: number;
  readonly text: string;
  readonly value: unknown;
  /** A fault, if the word is read as text. */
  readonly slip?: Slip;
}

export interface YamlField {
  readonly key: Word;
  readonly node: Node;
  /** It has no colon, as when a comma cuts a text within braces. */
  readonly bare?: boolean;
}

/** YAML with its aliases written out, in which everything knows its offset. */
export type Node =
  | Word
  | { readonly is: "list"; readonly at: number; readonly items: readonly Node[] }
  | { readonly is: "fields"; readonly at: number; readonly fields: readonly YamlField[] };

export interface Parsed {
  readonly name: string;
  readonly text: string;
  /** Missing if the file could not be read. */
  readonly root?: Node;
  readonly faults: readonly Fault[];
}

const blank = (at: number): Word => ({ is: "word", at, text: "", value: null });

export const isBlank = (node: Node): boolean => node.is === "word" && node.text === "" && node.value === null;

export const fieldsOf = (node: Node | undefined): readonly YamlField[] => (node?.is === "fields" ? node.fields : []);

/** A field that holds one word or line, under any spelling of its name. */
export function wordAt(node: Node | undefined, name: string): Word | undefined {
  const found = fieldsOf(node).find(({ key }) => spelt([name], key.text))?.node;
  return found?.is === "word" && !isBlank(found) ? found : undefined;
}

function treeOf(root: ParsedNode, slips: Slips, report: Report): Node {
  const anchors = new Map<string, Node>();
  const repeated = { values: 0, characters: 0 };

  function fail(...fault: Parameters<Report>): never {
    report(...fault);
    stop();
  }

  /** Counts what an alias at `at` stands for. */
  function charge(node: Node, at: number, depth: number): void {
    if (depth > DEEPEST) tooDeep(report, at);
    if (node.is === "word") repeated.characters += node.text.length;
    if (++repeated.values > MOST_REPEATED || repeated.characters > MOST_BYTES) {
      const most = `${MOST_REPEATED.toLocaleString("en")} values or ${MOST_MEGABYTES} MB`;
      fail(at, "limit", `A file's aliases repeat at most ${most}.`, "Use fewer aliases within aliases.");
    }
    const inner = node.is === "list" ? node.items : fieldsOf(node).flatMap((field) => [field.key, field.node]);
    for (const each of inner) charge(each, at, depth + 1);
  }

  function word(at: number, text: string, value: unknown): Word {
    // Putting a long run of accents in order takes quadratic time.
    if (/\p{M}{100}/u.test(text)) fail(at, "limit", "A letter takes fewer than 100 accents.", "Type this again.");
    return { is: "word", at, text: text.normalize(), value };
  }

  /** `<<: *goblin` brings in whatever fields are not given beside it. */
  function merged(fields: readonly YamlField[]): readonly YamlField[] {
    const sources = ({ node }: YamlField) => (node.is === "list" ? node.items : [node]);
    const merges = (field: YamlField) => field.key.text === "<<" && sources(field).every(({ is }) => is === "fields");
    if (!fields.some(merges)) return fields;
    const all = fields.filter((field) => !merges(field));
    const given = new Set(all.map(({ key }) => folded(key.text)));
    for (const field of fields.filter(merges).flatMap(sources).flatMap(fieldsOf)) {
      if (!given.has(folded(field.key.text))) all.push(field);
      given.add(folded(field.key.text));
    }
    return all;
  }

  function built(yaml: ParsedNode, depth: number): Node {
    const [at] = yaml.range;
    if (isAlias(yaml)) {
      const unknown = `No anchor called ${quoted(yaml.source)} ends before this alias.`;
      const node = anchors.get(yaml.source) ?? fail(at, "syntax", unknown, "Put text that begins with * in quotes.");
      charge(node, at, depth);
      return node;
    }
    if (isScalar(yaml)) return { ...word(at, yaml.source, yaml.value), slip: slips.of(yaml) };
    if (isSeq(yaml)) return { is: "list", at, items: yaml.items.map((item) => read(item, at, depth + 1)) };
    const fields = yaml.items.map((pair) => {
      const key = read(pair.key, at, depth + 1);
      if (key.is !== "word") fail(key.at, "syntax", "A field's name must be text.", "Put it in quotes.");
      return { key, node: read(pair.value, key.at, depth + 1), bare: pair.value === null };
    });
    return { is: "fields", at, fields: merged(fields) };
  }

  function read(yaml: ParsedNode | null, near: number, depth: number): Node {
    if (!yaml) return blank(near);
    const node = built(yaml, depth);
    if (yaml.anchor) anchors.set(yaml.anchor, node);
    return node;
  }
  return read(root, 0, 0);
}

const unread = (file: string, code: Fault["code"], message: string, fix: string): Parsed => ({
  name: file,
  text: "",
  faults: [{ file, line: 1, column: 1, code, message, fix }],
});

/** Text that is copied from a chat or a page may keep its code fence. The lines stay, so that faults count rightly. */
function unfenced(text: string): string {
  const [opening] = /^\s*```\w* *\n/.exec(text) ?? [];
  const end = text.trimEnd();
  return opening && end.endsWith("\n```") ? opening.replace("```", "###") + end.slice(opening.length, -3) : text;
}

/** Reads a file as YAML, whatever its game. */
export function parsed({ name, bytes }: PackFile): Parsed {
  if (bytes.length > MOST_BYTES)
    return unread(name, "limit", `A file takes at most ${MOST_MEGABYTES} MB.`, "Split it into several files.");
  let text: string;
  try {
    text = unfenced(new TextDecoder("utf-8", { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n"));
  } catch {
    return unread(name, "syntax", "This file is not UTF-8 text.", "Save it again, with UTF-8 as its encoding.");
  }
  const faults: Fault[] = [];
  const report = reporter(faults, name, text);
  const root = untilStopped(() => {
    const yaml = syntaxOf(text, report);
    return yaml ? treeOf(yaml, new Slips(text, yaml), report) : blank(0);
  });
  return { name, text, root, faults };
}
