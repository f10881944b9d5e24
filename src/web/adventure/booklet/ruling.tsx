import { Ellipsis } from "lucide-react";
import { useState } from "react";
import type { OptionView } from "../../../kit/view.ts";
import { useTable, useTap } from "../../../kit/ui/table/context.ts";
import { Opener, useClose } from "../../../kit/ui/dialog.tsx";
import { Choice, optionsFrom } from "../../../kit/ui/fields.tsx";
import { Doers } from "../play/doers.tsx";
import { OptionFace } from "../play/option-face.tsx";

type Take = (how: { character?: string; success?: boolean }) => void;

/** One option, as the Storyteller has it. A tap does it for whoever asked. */
export function Ruling({ option }: { option: OptionView }) {
  const tap = useTap();
  const { id, label, doers, votes } = option;
  const doer = doers?.find((each) => each.id === option.doer) ?? doers?.[0];
  const character = doer?.id ?? option.doer;
  const whyNot = option.whyNot ?? doer?.whyNot;
  const take: Take = (how) => tap({ type: "take-option", option: id, seat: votes[0], character, ...how });
  return (
    <>
      <button className="line" data-wanted={votes.length > 0} disabled={whyNot !== undefined} onClick={() => take({})}>
        <OptionFace option={option} doer={doer} whyNot={whyNot} />
      </button>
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
