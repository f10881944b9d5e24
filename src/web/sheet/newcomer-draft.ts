import type { AnyCommand } from "../../catalog/games.ts";
import { useDraft, useTable } from "../table/context.ts";

/** All that a seat has entered towards a new character, by the way of making one. */
export const useNewcomerDrafts = () => useDraft<Readonly<Record<string, object | undefined>>>("newcomer", {});

export function useNewcomerDraft<Draft extends object>(part: string, blank: Draft) {
  const { storyteller, send } = useTable();
  const [drafts, setDrafts] = useNewcomerDrafts();
  const draft: Draft = { ...blank, ...drafts[part] };
  return {
    draft,
    set: (fields: Partial<Draft>) => setDrafts({ ...drafts, [part]: { ...draft, ...fields } }),
    /** A player may be asked for changes, so their draft stays until `NextStep` sees them in the party. */
    join: async (command: AnyCommand) => {
      await send(command);
      if (storyteller) setDrafts({ ...drafts, [part]: undefined });
    },
  };
}
