import { use } from "react";
import type { Introduction } from "../../kit/ui/rule.ts";
import { hasOwnMagic, TableContext } from "../../kit/ui/table/context.ts";
import { useCached } from "../../kit/ui/use-loaded.ts";
import type { TableView } from "../../kit/view.ts";
import { manifests } from "../games.ts";

interface Introduced {
  readonly id: string;
  readonly name: string;
  readonly blurb: string;
  readonly points: Introduction;
}

/** The ids of a table's game and of any magic system. */
export const playedAt = ({ game, magic }: TableView): string[] => (magic ? [game, magic.id] : [game]);

/** The introductions to some games or magic systems, without any magic that this table has turned off. */
export function useIntroductions(ids: readonly string[]) {
  const table = use(TableContext);
  const ownMagic = !table || hasOwnMagic(table);
  return useCached(["introductions", ids, ownMagic], () =>
    Promise.all(
      ids
        .flatMap((wanted) => manifests.filter(({ id }) => id === wanted))
        .map(async ({ id, name, blurb, introduction }): Promise<Introduced> => {
          const points = ((await introduction?.()) ?? []).filter((point) => ownMagic || !point.ownMagic);
          return { id, name, blurb, points };
        }),
    ),
  );
}
