import { UsersRound } from "lucide-react";
import type { OptionView } from "../../../kit/adventure-view.ts";
import { Opener } from "../../../kit/ui/dialog.tsx";
import { ActionButton } from "../../../kit/ui/table/action-button.tsx";
import { useActing } from "../../../kit/ui/table/actions.ts";
import { Doers } from "./doers.tsx";
import { OptionFace } from "./option-face.tsx";
import { voteOn } from "./vote.ts";

/** One option, as a player has it. They may pick another character to try it. */
export function Choice({ option }: { option: OptionView }) {
  const { mine, own, doer, whyNot, choose, action } = voteOn(useActing(), option);
  const { label } = option;
  return (
    <>
      <ActionButton className="line" aria-pressed={mine} action={action}>
        <OptionFace option={option} doer={doer} whyNot={whyNot} />
      </ActionButton>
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
