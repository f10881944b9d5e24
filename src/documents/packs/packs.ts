import type { Lists } from "../../kit/content.ts";
import { trialMeter } from "../../kit/fields.ts";
import { listed } from "../../kit/phrase.ts";
import { refuse, Refused } from "../../kit/refusal.ts";
import { byFolded, folded, nameKey, nearest, spelt } from "../../kit/spelling.ts";
import { type Entry, entryFrom } from "./entry.ts";
import { type Fault, faultText, quoted, type Report, reporter, stop, untilStopped } from "./faults.ts";
import { Names } from "./names.ts";
import { type Kind, kindsOf, type Packable } from "./schema.ts";
import { fieldsOf, isBlank, type Node, type PackFile, parsed, type Parsed, wordAt, type YamlField } from "./tree.ts";

export const MOST_ENTRIES = 5000;

export const MOST_DICE = 1_000_000;
export const TOO_MANY_DICE = `A pack's rolls take at most ${MOST_DICE.toLocaleString("en")} dice in all.`;

/** What a pack is read against. */
export interface Ground {
  /** A game, and any magic systems that it hosts. */
  readonly modules: readonly Packable[];
  /** What the pack may refer to, or replace. */
  readonly library: Lists;
  /** Other modules, so that a fault can say whose a stray kind is. */
  readonly others?: readonly Packable[];
  /** A name that nothing defines is then no fault. */
  readonly anyNames?: boolean;
}

export interface PackEntry {
  readonly kind: string;
  readonly entry: Entry;
  readonly hidden?: boolean;
}

/** With faults, `entries` holds only those that could be read. */
export interface Pack {
  readonly entries: readonly PackEntry[];
  readonly faults: readonly Fault[];
}

interface Written {
  readonly kind: Kind;
  readonly node: Node;
  readonly file: string;
  readonly report: Report;
}

export const moduleCalled = <Module extends Packable>(modules: readonly Module[], word: string): Module | undefined =>
  modules.find(({ id, name }) => spelt([id, name], word));

export const kindCalled = (modules: readonly Packable[], word: string): Kind | undefined =>
  modules.flatMap(kindsOf).find(({ key }) => folded(key) === folded(word));

function isForGround({ node }: YamlField, { modules, others = [] }: Ground, report: Report): boolean {
  const stated = node.is === "word" ? node.text : "";
  if (isBlank(node) || moduleCalled(modules, stated)) return true;
  const [{ id, name } = { id: "", name: "" }] = modules;
  const other = moduleCalled(others, stated);
  if (other) report(node.at, "game", `This pack is for ${other.name}, not ${name}.`, `Use it with ${other.name}.`);
  else report(node.at, "game", `There is no game called ${quoted(stated)}.`, `Write “game: ${id}” for ${name}.`);
  return !other;
}

function unknownKind({ key }: YamlField, { modules, others = [] }: Ground, report: Report): Kind | undefined {
  const kinds = modules.flatMap(kindsOf).map((kind) => kind.key);
  const owner = kindCalled(others, key.text)?.module.name;
  const meant = owner ? undefined : nearest(byFolded([...kinds, "game"]), key.text);
  const hint = owner ? `It belongs to ${owner}, which is not in play. ` : "";
  const fix = meant ? `Did you mean “${meant}”?` : `${hint}The kinds are ${listed(kinds)}.`;
  report(key.at, "unknown-field", `There is no kind of entry called ${quoted(key.text)}.`, fix);
  return meant === undefined ? undefined : kindCalled(modules, meant);
}

function writtenIn({ name: file, root }: Parsed, ground: Ground, report: Report): Written[] {
  if (!root || isBlank(root)) return [];
  const example = `“${ground.modules.flatMap(kindsOf)[0]?.key ?? ""}:”`;
  if (root.is !== "fields")
    report(root.at, "invalid", "A pack is lists of entries, by kind.", `Begin with a kind, such as ${example}.`);
  const namesGame = ({ key }: YamlField) => folded(key.text) === "game";
  const [fields, seen] = [fieldsOf(root), new Set<Kind>()];
  if (!fields.filter(namesGame).every((field) => isForGround(field, ground, report))) return [];
  return fields.flatMap((field) => {
    if (namesGame(field)) return [];
    const { key, node } = field;
    const kind = kindCalled(ground.modules, key.text) ?? unknownKind(field, ground, report);
    if (!kind) return [];
    if (seen.has(kind)) report(key.at, "twice", `“${kind.key}” is given twice.`, "Join the two lists.");
    seen.add(kind);
    if (node.is === "list") return node.items.map((item) => ({ kind, node: item, file, report }));
    if (!isBlank(node)) report(node.at, "invalid", `“${kind.key}” must be a list.`, "Begin each entry with “- name:”.");
    return [];
  });
}

/** An entry with faults still defines its name, so that those which refer to it are not blamed. */
function namesOf(written: readonly Written[], { library, anyNames = false }: Ground): Names {
  const names = new Names(anyNames);
  for (const [kind, entries] of Object.entries(library)) for (const { name } of entries) names.define(kind, name);
  const files = new Map<string, string>();
  for (const { kind, node, file, report } of written) {
    const name = wordAt(node, "name");
    if (!name) continue;
    const key = `${kind.shelf}/${nameKey(name.text)}`;
    const first = files.get(key);
    if (first === undefined) files.set(key, file);
    else {
      const message = `${quoted(name.text)} is among the ${kind.shelf} already${first === file ? "" : `, in ${first}`}.`;
      report(name.at, "twice", message, "Rename one, or take it out.");
    }
    names.define(kind.shelf, name.text);
  }
  return names;
}

function entriesOf(written: readonly Written[], ground: Ground, faults: readonly Fault[]): PackEntry[] {
  const names = namesOf(written, ground);
  const dice = trialMeter();
  const read = written.flatMap((each) => {
    const before = faults.length;
    const got = entryFrom(each.kind, each.node, names, each.report);
    if (dice() > MOST_DICE) {
      each.report(each.node.at, "limit", TOO_MANY_DICE, "Use fewer dice, or split it into several packs.");
      stop();
    }
    if (!got) return [];
    const entry = { ...got.entry, name: names.define(each.kind.shelf, got.entry.name) };
    return [{ ...each, entry, hidden: got.hidden, sound: faults.length === before }];
  });
  const finished = read.filter(({ kind }) => kind.shelf === kind.key);
  const entries: PackEntry[] = finished.map(({ kind, entry, hidden }) => ({ kind: kind.key, entry, hidden }));
  // The pack's own come first, so that a search by name finds those that replace the library's.
  const content = Object.fromEntries(
    Object.entries(ground.library).map(([key, old]) => [
      key,
      [...entries.flatMap(({ kind, entry }) => (kind === key ? [entry] : [])), ...old],
    ]),
  );
  for (const { kind, node, report, entry: draft, hidden, sound } of read) {
    const drafts = kind.module.packs.drafts?.find((each) => each.kind === kind.key);
    if (!drafts) continue;
    try {
      const entry = drafts.completed(draft as never, content as never);
      content[kind.shelf]?.unshift(entry);
      entries.push({ kind: kind.shelf, entry, hidden });
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      // What it lacks may be an entry whose own faults are reported.
      if (!sound || (error.code === "not-found" && read.length < written.length)) continue;
      const fix = `Change it, or write it out in full under ${kind.shelf}.`;
      report(node.at, "invalid", `${quoted(draft.name)} cannot be worked out. ${error.message}`, fix);
    }
  }
  return entries;
}

/** Reads files that make one pack, and may refer to each other. */
export function readPack(files: readonly Parsed[], ground: Ground): Pack {
  const faults = files.flatMap((file) => file.faults);
  const entries = untilStopped(() => {
    const written = files.flatMap((file) => writtenIn(file, ground, reporter(faults, file.name, file.text)));
    const extra = written[MOST_ENTRIES];
    if (!extra) return entriesOf(written, ground, faults);
    const limit = `A pack holds at most ${MOST_ENTRIES.toLocaleString("en")} entries.`;
    extra.report(extra.node.at, "limit", limit, "Split it into several packs.");
    return stop();
  });
  // A file that could not be read may define any name.
  const whole = files.every(({ root }) => root);
  const place = ({ file }: Fault) => files.findIndex(({ name }) => name === file);
  return {
    entries: entries ?? [],
    faults: faults
      .filter(({ code }) => whole || code !== "unknown-name")
      .sort((a, b) => place(a) - place(b) || a.line - b.line || a.column - b.column),
  };
}

/** A module's whole content, from the pack that ships with it. */
export function contentFrom(module: Packable, files: readonly PackFile[]): Lists {
  const shelves = kindsOf(module).map(({ shelf }) => shelf);
  const library = Object.fromEntries(shelves.map((shelf) => [shelf, []]));
  const { entries, faults } = readPack(files.map(parsed), { modules: [module], library });
  if (faults[0]) refuse("invalid", faultText(faults[0]));
  return Object.fromEntries(
    shelves.map((shelf) => [shelf, entries.flatMap(({ kind, entry }) => (kind === shelf ? [entry] : []))]),
  );
}
