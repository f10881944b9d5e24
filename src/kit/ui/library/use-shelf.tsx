import { useState } from "react";
import type { Lists } from "../../content.ts";
import { loreKinds } from "../../realm/lore.ts";
import { refuse } from "../../refusal.ts";
import { entryKey, nameKey } from "../../spelling.ts";
import type { OwnEntryView } from "../../view.ts";
import { Dialog } from "../dialog.tsx";
import { useTable } from "../table/context.ts";
import { type Clash, NameTaken } from "./name-taken.tsx";

export interface Shelving {
  readonly kind: string;
  readonly entry: { readonly name: string };
  readonly shared: boolean;
}

interface Question {
  readonly clashes: readonly Clash[];
  readonly isTaken: (kind: string, name: string) => boolean;
  /** The name for each clash, or nothing to save none of it. */
  readonly answer: (names?: readonly string[]) => void;
}

/** The way into the library. Nothing takes the place of another entry until `question` has been answered. */
export function useShelf() {
  const { call, send } = useTable();
  const [asked, ask] = useState<Question>();
  async function findingOwn() {
    const { own } = await call<{ own: readonly OwnEntryView[] }>("/library/own");
    const byKey = new Map(own.map((each) => [entryKey(each.kind, each.name), each]));
    return (kind: string, name: string) => byKey.get(entryKey(kind, name));
  }

  /** Gives the entries under the names that they are to have. */
  async function settle(entries: readonly Shelving[]): Promise<Shelving[]> {
    // What realms are made from comes apart from the rest.
    const isLore = entries.some(({ kind }) => kind in loreKinds);
    const library = { ...(await call<Lists>("/library")), ...(isLore && (await call<Lists>("/realm/lore"))) };
    const held = new Set(
      Object.entries(library).flatMap(([kind, list]) => list.map(({ name }) => entryKey(kind, name))),
    );
    const clashing = entries.filter(({ kind, entry }) => held.has(entryKey(kind, entry.name)));
    if (clashing.length === 0) return [...entries];

    for (const { kind, entry } of entries) held.add(entryKey(kind, entry.name));
    const ownCalled = await findingOwn();
    const clashes = clashing.map(({ kind, entry: { name } }) => ({
      kind,
      name,
      own: ownCalled(kind, name) !== undefined,
    }));
    const isTaken = (kind: string, name: string) => held.has(entryKey(kind, name));
    const names = await new Promise<readonly string[] | undefined>((answer) => ask({ clashes, isTaken, answer }));
    ask(undefined);
    if (!names) refuse("taken", "Nothing was saved.");
    const renamed = new Map(clashing.map((each, at) => [each, names[at]]));
    return entries.map((each) => ({ ...each, entry: { ...each.entry, name: renamed.get(each) ?? each.entry.name } }));
  }

  /** Gives the name that it was saved under. To change the entry that is being `edited` needs no asking. */
  async function save(wanted: Shelving, edited?: string): Promise<string> {
    const same = edited !== undefined && nameKey(edited) === nameKey(wanted.entry.name);
    const [{ kind, entry, shared } = wanted] = same ? [] : await settle([wanted]);
    const ownCalled = await findingOwn();
    const before = edited === undefined ? undefined : ownCalled(kind, edited);
    const inTheWay = ownCalled(kind, entry.name);
    await send({ type: "save-entry", kind, entry: { ...entry }, shared, replaces: (inTheWay ?? before)?.id });
    if (before && inTheWay && before !== inTheWay) await send({ type: "remove-entry", own: before.id });
    return entry.name;
  }

  const question = asked && (
    <Dialog
      title={asked.clashes.length > 1 ? "Some names are taken" : "That name is taken"}
      onClose={() => asked.answer()}
    >
      <NameTaken clashes={asked.clashes} isTaken={asked.isTaken} onAnswer={asked.answer} />
    </Dialog>
  );
  return { settle, save, question };
}
