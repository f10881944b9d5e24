import { fingerprint } from "../../kit/fingerprint.ts";
import { remembered } from "../../kit/remembered.ts";
import type { OwnEntryView } from "../../kit/view.ts";
import type { Table } from "../engine/state.ts";
import { canReadEntry } from "./entries.ts";

export const ownEntries = (storyteller: boolean, { library }: Pick<Table, "library">): OwnEntryView[] =>
  Object.values(library)
    .filter((each) => canReadEntry(storyteller, each))
    .map(({ id, kind, entry, shared }) => ({ id, kind, name: entry.name, shared }));

/** Each save gives an entry a new id. */
const editionsOf = remembered((library: Table["library"]) =>
  [false, true].map((storyteller) =>
    fingerprint(
      ownEntries(storyteller, { library })
        .map(({ id }) => id)
        .join(),
    ),
  ),
);

export const libraryEdition = (storyteller: boolean, { library }: Table): number =>
  editionsOf(library)[Number(storyteller)] ?? 0;
