import { UsersRound } from "lucide-react";
import type { OptionView } from "../../../kit/view.ts";
import { listed } from "../../../kit/phrase.ts";
import { Opener } from "../../../kit/ui/dialog.tsx";
import { Doers } from "./doers.tsx";
import { OptionFace } from "./option-face.tsx";
import { useVote } from "./use-vote.ts";

/** One option, as a player has it. A trial goes to the best of their own characters, unless they pick another. */
export function Choice({ option }: { option: OptionView }) {
  const { mine, choose, toggle } = useVote(option);
  const { label, doers } = option;
  const own = doers?.filter(({ played }) => played) ?? [];
  const doer = own.find(({ id }) => mine && id === option.doer) ?? own[0];
  const others = listed(doers?.map(({ name }) => name) ?? [], "or");
  const whyNot = option.whyNot ?? (doers && (doer ? doer.whyNot : `Only ${others} can try this.`));
  return (
    <>
      <button className="line" aria-pressed={mine} disabled={whyNot !== undefined} onClick={() => toggle(doer?.id)}>
        <OptionFace option={option} doer={doer} whyNot={whyNot} />
      </button>
      {own.length > 1 && whyNot === undefined && (
        <Opener
          className="icon"
          title={label}
          aria-label={`Choose who tries: ${label}`}
          dialog={<Doers doers={own} onPick={choose} />}
        >
          <UsersRound />
        </Opener>
      )}
    </>
  );
}
