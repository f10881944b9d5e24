import type { AnyCommand } from "../table/commands.ts";
import { useDraft, useSetting, useTable } from "../table/context.ts";

type Drafts = Readonly<Record<string, object | undefined>>;

/** All that a seat has entered towards a new character on this device, by the way of making one. */
export const useNewcomerDrafts = () => useDraft<Drafts>("newcomer", {});

/** The form as it was when the character was sent for approval, from whichever device. */
function useSentDrafts(): Drafts {
  const { view, me } = useTable();
  try {
    return { ...(JSON.parse(view.proposals[me.id]?.draft ?? "{}") as Drafts) };
  } catch {
    return {};
  }
}

export function useNewcomerDraft<Draft extends object>(part: string, blank: Draft) {
  const { storyteller, send } = useTable();
  const [sent, approving] = [useSentDrafts(), useSetting("approval")];
  const [drafts, setDrafts] = useNewcomerDrafts();
  const draft: Draft = { ...blank, ...sent[part], ...drafts[part] };
  return {
    draft,
    set: (fields: Partial<Draft>) => setDrafts({ ...drafts, [part]: { ...draft, ...fields } }),
    /** A player may be asked for changes, so their draft stays until `NextStep` sees them in the party. */
    join: async (command: AnyCommand) => {
      await send(command);
      if (storyteller) setDrafts({ ...drafts, [part]: undefined });
      else if (approving)
        await send({ type: "keep-draft", draft: JSON.stringify({ ...sent, ...drafts, [part]: draft }) });
    },
  };
}
