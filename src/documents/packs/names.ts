import type { Reference } from "../../kit/content.ts";
import { listed } from "../../kit/phrase.ts";
import { byFolded, folded, nameKey, nearest } from "../../kit/spelling.ts";
import { quoted, type Report } from "./faults.ts";
import type { Word } from "./tree.ts";

interface Index {
  readonly exact: ReadonlyMap<string, string>;
  readonly loose: ReadonlyMap<string, string>;
}

/** What a pack and the library under it define, by kind. */
export class Names {
  private readonly byKind = new Map<string, Map<string, string>>();
  private readonly indexes = new Map<Reference, Index>();
  private readonly anyNames: boolean;

  constructor(anyNames: boolean) {
    this.anyNames = anyNames;
  }

  /** Gives the spelling that holds, which is the first. */
  define(kind: string, name: string): string {
    const names = this.byKind.get(kind) ?? new Map<string, string>();
    const spelling = names.get(nameKey(name)) ?? name.replace(/\s+/g, " ").trim();
    this.byKind.set(kind, names.set(nameKey(name), spelling));
    return spelling;
  }

  private indexFor(reference: Reference): Index {
    const known = this.indexes.get(reference);
    if (known) return known;
    const defined = reference.to.flatMap((kind) => [...(this.byKind.get(kind)?.values() ?? [])]);
    const all = [...(reference.also ?? []), ...defined];
    const index = { exact: new Map(all.map((name) => [nameKey(name), name])), loose: byFolded(all) };
    this.indexes.set(reference, index);
    return index;
  }

  private find(reference: Reference, name: string): string | undefined {
    const { exact, loose } = this.indexFor(reference);
    return exact.get(nameKey(name)) ?? loose.get(folded(name));
  }

  knows(reference: Reference, name: string): boolean {
    return this.find(reference, name) !== undefined;
  }

  /** A name as its entry spells it. Ask only once all are defined. */
  resolve(reference: Reference, { text, at }: Word, report: Report): string {
    const find = (name: string) => this.find(reference, name);
    const bracket = reference.qualified ? text.indexOf(" (") : -1;
    const [name, rest] = bracket < 0 || find(text) ? [text, ""] : [text.slice(0, bracket), text.slice(bracket)];
    const found = find(name);
    if (found !== undefined) return found + rest;
    if (this.anyNames) return text;
    const meant = nearest(this.indexFor(reference).loose, name);
    const kinds = listed(reference.to, "or");
    const fix = meant ? `Did you mean “${meant}”?` : `Add it under ${kinds}, or take it out.`;
    report(at, "unknown-name", `Nothing among the ${kinds} is called ${quoted(name)}.`, fix);
    return text;
  }
}
