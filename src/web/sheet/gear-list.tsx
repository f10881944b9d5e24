import { Plus } from "lucide-react";
import { useState } from "react";
import type { BelongingView } from "../../campaign/view/types.ts";
import type { Opened } from "../games/index.ts";
import { wholeFrom } from "../shared/numbers.ts";
import { useTable, useTap } from "../table/context.ts";
import { DialogForm, Opener } from "../ui/dialog.tsx";
import { Text } from "../ui/fields.tsx";

export function GearList({ character }: { character: Opened }) {
  const { screens } = useTable();
  const { name, played, details } = character;
  return (
    <div className="only-sheet">
      <div className="section-head">
        <h3 className="label">Gear</h3>
        {played && (
          <Opener
            className="quiet"
            title={`Gear for ${name}`}
            aria-label="Add gear"
            dialog={<screens.AddGear character={character} />}
          >
            <Plus /> Add
          </Opener>
        )}
      </div>
      {details.belongings.length === 0 && <p className="muted small">Nothing.</p>}
      <ul className="lines" aria-label="Gear">
        {details.belongings.map((belonging) => (
          <Item key={belonging.id} character={character} belonging={belonging} />
        ))}
      </ul>
    </div>
  );
}

interface Props {
  readonly character: Opened;
  readonly belonging: BelongingView;
}

function Item({ character, belonging }: Props) {
  const { screens } = useTable();
  const tap = useTap();
  const { id, name, quantity, ready } = belonging;
  const words = (
    <span className="grow">
      <b>{name}</b> {quantity !== 1 && `× ${quantity}`}
      <small className="block">{screens.describeGear?.(belonging, character)}</small>
    </span>
  );
  if (!character.played) {
    return (
      <li className="line">
        {words} {ready && <small>in use</small>}
      </li>
    );
  }
  return (
    <li className="row nowrap">
      <Opener className="line" title={name} dialog={<ItemDialog character={character} belonging={belonging} />}>
        {words}
      </Opener>
      <button
        className="chip"
        aria-pressed={ready}
        aria-label={`${name} in use`}
        onClick={() => tap({ type: "ready-belonging", character: character.id, belonging: id, ready: !ready })}
      >
        {ready ? "In use" : "Stowed"}
      </button>
    </li>
  );
}

function ItemDialog({ character, belonging }: Props) {
  const { screens, send } = useTable();
  const tap = useTap();
  const [count, setCount] = useState(String(belonging.quantity));
  const item = { holder: character.id, belonging: belonging.id };
  const drop = (
    <button type="button" className="danger" onClick={() => tap({ type: "remove-belonging", ...item })}>
      Remove it
    </button>
  );
  return (
    <div className="stack loose">
      <DialogForm
        submit="Save"
        extra={drop}
        onSubmit={() => send({ type: "count-belonging", ...item, quantity: wholeFrom(count, "How many") })}
      >
        <Text label="How many" inputMode="numeric" value={count} onChange={setCount} />
      </DialogForm>
      {screens.Gear && <screens.Gear character={character} belonging={belonging} />}
    </div>
  );
}
