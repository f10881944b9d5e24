import type { Keyed } from "../../kit/keyed.ts";
import type { Module } from "../../kit/module.ts";
import { remembered } from "../../kit/remembered.ts";
import type { Table } from "../engine/state.ts";
import type { LibraryEntry } from "./state.ts";

/** A game's content: lists of named entries, by kind. */
export type Library = Keyed<readonly { readonly name: string }[]>;

interface Shipped {
  readonly game: Module;
  readonly magic?: Module;
  readonly content: unknown;
}

export const canReadEntry = (storyteller: boolean, { shared }: LibraryEntry): boolean => storyteller || shared;

function merged({ game, magic, content }: Shipped, own: readonly LibraryEntry[], storyteller: boolean): Library {
  return Object.fromEntries(
    Object.entries(content as Library).map(([kind, shipped]) => {
      const added = own.flatMap((each) => (each.kind === kind && canReadEntry(storyteller, each) ? [each.entry] : []));
      const known =
        storyteller || ![...game.packs.secretKinds, ...(magic?.packs.secretKinds ?? [])].includes(kind) ? shipped : [];
      const replaced = new Set(added.map(({ name }) => name.toLowerCase()));
      return [kind, [...known.filter(({ name }) => !replaced.has(name.toLowerCase())), ...added]];
    }),
  );
}

const librariesOf = remembered((rules: Shipped) =>
  remembered((library: Table["library"]) => {
    const own = Object.values(library);
    return { forPlayers: merged(rules, own, false), whole: merged(rules, own, true) };
  }),
);

/** The packs with the campaign's own entries laid over them, as a Storyteller or a player may read them. */
export const libraryOf = (rules: Shipped, { library }: Table, storyteller: boolean): Library =>
  librariesOf(rules)(library)[storyteller ? "whole" : "forPlayers"];

const hiddenOf = remembered((rules: Shipped) =>
  remembered((library: Table["library"]): Library => {
    const { whole, forPlayers } = librariesOf(rules)(library);
    const kinds = Object.entries(whole).map(([kind, entries]) => {
      const open = new Set(forPlayers[kind]);
      return [kind, entries.filter((entry) => !open.has(entry))] as const;
    });
    return Object.fromEntries(kinds);
  }),
);

/** Only what players may not read. Nothing that is offered to them unasked may come from it. */
export const hiddenLibraryOf = (rules: Shipped, { library }: Table): Library => hiddenOf(rules)(library);
