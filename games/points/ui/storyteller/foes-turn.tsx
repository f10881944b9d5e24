import { useState } from "react";
import { listed } from "../../../../src/kit/phrase.ts";
import { DialogForm } from "../../../../src/kit/ui/dialog.tsx";
import { LongText, Tick } from "../../../../src/kit/ui/fields.tsx";
import { useDraft, useTable, useTap } from "../../../../src/kit/ui/table/context.ts";
import type { PointsView } from "../../view.ts";

export default function FoesTurn({ fight }: { fight: NonNullable<PointsView["fight"]> }) {
  const { view, characters, send, showStory } = useTable();
  const tap = useTap();
  const [text, setText] = useDraft("foes-turn", "");
  const [foesAttack, setFoesAttack] = useState(true);
  const left = (side: string) =>
    listed(characters.filter((each) => each.side === side && fight.yetToAct.includes(each.id)).map(({ name }) => name));
  async function endRound() {
    await send({ type: "points.end-round", text, foesAttack });
    setText(undefined);
    showStory();
  }
  const endFight = view.adventure.booklet?.encounter === undefined && (
    <button type="button" onClick={() => tap({ type: "points.end-fight" })}>
      End the fight
    </button>
  );
  return (
    <DialogForm submit={`End round ${fight.round}`} extra={endFight} onSubmit={endRound}>
      {left("party") && (
        <p className="callout" data-warn>
          Standing orders will decide for {left("party")}, who did not act.
        </p>
      )}
      <LongText label="What the foes do" autoFocus data-first value={text} onChange={setText} />
      {left("foe") && (
        <Tick
          label={`Attack with ${left("foe")}`}
          hint="Each makes its best attack. To choose a target, act from the foe’s sheet first."
          value={foesAttack}
          onChange={setFoesAttack}
        />
      )}
    </DialogForm>
  );
}
