import type { OptionView } from "../../../kit/view.ts";
import { useTable, useTap } from "../../../kit/ui/table/context.ts";

/** A player's say on one option. A second tap takes it back. */
export function useVote({ id, votes }: OptionView) {
  const { me } = useTable();
  const tap = useTap();
  const mine = votes.includes(me.id);
  const choose = (character?: string) => tap({ type: "choose-option", option: id, character });
  const toggle = (character?: string) => (mine ? tap({ type: "choose-option", option: null }) : choose(character));
  return { mine, choose, toggle };
}
