import { usualTables } from "../../../documents/adventures/usual-tables.ts";
import type { Acting, Offer } from "../../../kit/ui/table/actions.ts";
import type { AtTable } from "../../../kit/ui/table/context.ts";
import { bookletsAt } from "../use-shelf.ts";

/** One table, as commands name it. */
export interface TableKey {
  readonly booklet?: string;
  readonly table: string;
}

/** Every table that can be rolled, by where it comes from: the newest booklet first, and the usual ones last. */
export const tablesAt = (table: AtTable): { from: string; keys: TableKey[] }[] =>
  [
    ...bookletsAt(table)
      .toReversed()
      .map(({ id, name, tables }) => ({ from: name, keys: tables.map((each) => ({ booklet: id, table: each })) })),
    { from: "The usual tables", keys: usualTables.map(({ name }) => ({ table: name })) },
  ].filter(({ keys }) => keys.length > 0);

export const tableActions = (table: Acting): Offer =>
  table.storyteller &&
  tablesAt(table).map(({ from, keys }) =>
    keys.map((key) =>
      [false, true].map((openly) => ({
        name: `Roll ${openly ? "openly " : ""}on ${key.table}`,
        where: from,
        id: key.booklet,
        run: () => table.tap({ type: "roll-table", ...key, openly }, table.showStory),
      })),
    ),
  );
