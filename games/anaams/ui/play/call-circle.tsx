import { DialogForm } from "../../../../src/kit/ui/dialog.tsx";
import { useTable } from "../../../../src/kit/ui/table/context.ts";
import { useSpell } from "../fields/use-spell.tsx";
import { useWish } from "../fields/wish.tsx";
import type { CasterAtTable } from "../table.ts";

export function CallCircle({ character: { id: character }, caster }: CasterAtTable) {
  const { send, showStory } = useTable();
  const chosen = useSpell(caster);
  const wish = useWish(character);
  if (!chosen) return <p className="empty">Every pool is empty, and a circle’s leader must give a share.</p>;
  const { spell } = chosen;
  async function call() {
    await send({ type: "anaams.open-circle", character, ...spell, ...wish.wanted });
    wish.clear();
    showStory();
  }
  return (
    <DialogForm submit={`Call a circle of ${spell.school}`} onSubmit={call}>
      <div className="stack pins-actions">
        <p className="muted">
          Give your own share, and each mage of the school here is asked for theirs. Nothing is spent until you cast.
        </p>
        {chosen.schools}
        {chosen.nells}
        {wish.fields}
      </div>
    </DialogForm>
  );
}
