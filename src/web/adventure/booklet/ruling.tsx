import { Ellipsis } from "lucide-react";
import { useState } from "react";
import type { OptionView } from "../../../kit/adventure-view.ts";
import { Opener, useClose } from "../../../kit/ui/dialog.tsx";
import { Choice, optionsFrom } from "../../../kit/ui/fields.tsx";
import { ActionButton } from "../../../kit/ui/table/action-button.tsx";
import { useActing } from "../../../kit/ui/table/actions.ts";
import { useTable } from "../../../kit/ui/table/context.ts";
import { Doers } from "../play/doers.tsx";
import { OptionFace } from "../play/option-face.tsx";
import { rulingOn, type Take } from "./actions.ts";

/** One option, as the Storyteller has it. A tap does it for whoever asked. */
export function Ruling({ option }: { option: OptionView }) {
  const { label, doers, votes } = option;
  const { doer, character, whyNot, take, action } = rulingOn(useActing(), option);
  return (
    <>
      <ActionButton className="line" data-wanted={votes.length > 0} action={action}>
        <OptionFace option={option} doer={doer} whyNot={whyNot} />
      </ActionButton>
      {(doers !== undefined || whyNot !== undefined) && (
        <Opener
          className="icon"
          title={label}
          aria-label={`Rule on it: ${label}`}
          dialog={<OtherWays option={option} first={character} take={take} />}
        >
          <Ellipsis />
        </Opener>
      )}
    </>
  );
}

function OtherWays({ option: { doers, whyNot }, first, take }: { option: OptionView; first?: string; take: Take }) {
  const able = useTable().party.filter(({ down }) => !down);
  const [character, setCharacter] = useState(first ?? able[0]?.id);
  const close = useClose();
  function settle(success: boolean) {
    close();
    take({ character, success });
  }
  return (
    <div className="stack">
      {whyNot !== undefined && <p className="callout">{whyNot}</p>}
      {doers && (
        <>
          <h3 className="label">Have someone try</h3>
          <Doers doers={doers} onPick={(id) => take({ character: id })} />
          <h3 className="label">Or settle it yourself</h3>
          <Choice label="Who does it" options={optionsFrom(able)} value={character ?? ""} onChange={setCharacter} />
        </>
      )}
      <div className="row fill">
        <button onClick={() => settle(true)}>{doers ? "It works" : "Allow it anyway"}</button>
        {doers && <button onClick={() => settle(false)}>It fails</button>}
      </div>
    </div>
  );
}
