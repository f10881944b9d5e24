import type { OptionView } from "../../../kit/adventure-view.ts";
import { listed } from "../../../kit/phrase.ts";
import type { Acting, Action } from "../../../kit/ui/table/actions.ts";

/** A player's say on one option. A trial goes to the best of their own characters. A second tap takes it back. */
export function voteOn({ me, tap }: Acting, option: OptionView) {
  const { id, label, votes, doers, group } = option;
  const mine = votes.includes(me.id);
  const own = doers?.filter(({ played }) => played) ?? [];
  const doer = own.find((each) => mine && each.id === option.doer) ?? own[0];
  const others = listed(doers?.map(({ name }) => name) ?? [], "or");
  const whyNot = option.whyNot ?? (doers && (doer ? doer.whyNot : `Only ${others} can try this.`));
  const choose = (character?: string) => tap({ type: "choose-option", option: id, character });
  const action: Action = {
    name: mine ? `Take back: ${label}` : label,
    detail: doer?.text,
    where: group ?? "Your options",
    id,
    disabled: whyNot !== undefined,
    run: () => (mine ? tap({ type: "choose-option", option: null }) : choose(doer?.id)),
  };
  return { mine, own, doer, whyNot, choose, action };
}
