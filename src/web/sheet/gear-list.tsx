import { Coins, Plus } from "lucide-react";
import { lazy } from "react";
import type { BelongingView } from "../../kit/view.ts";
import { moneyText } from "../../kit/money.ts";
import type { Opened } from "../../kit/ui/screens.ts";
import { useTable, useTap } from "../../kit/ui/table/context.ts";
import { Opener } from "../../kit/ui/dialog.tsx";
import { piled } from "../../kit/piles.ts";

const ItemDialog = lazy(() => import("../../kit/ui/sheet/item-dialog.tsx"));
const PurseDialog = lazy(() => import("./purse-dialog.tsx"));

export function GearList({ character }: { character: Opened }) {
  const { screens } = useTable();
  const { id, name, played, details } = character;
  return (
    <div className="only-sheet">
      <div className="section-head">
        <h3 className="label">Gear</h3>
        {played && (
          <Opener
            className="quiet"
            title={`Gear for ${name}`}
            aria-label="Add gear"
            dialog={<screens.AddGear holder={id} />}
          >
            <Plus /> Add
          </Opener>
        )}
      </div>
      <ul className="lines" aria-label="Gear">
        <Purse character={character} />
        {!screens.Belongings &&
          piled(details.belongings).map((belonging) => (
            <Item key={belonging.id} character={character} belonging={belonging} />
          ))}
      </ul>
      {screens.Belongings && <screens.Belongings character={character} />}
    </div>
  );
}

function Purse({ character }: { character: Opened }) {
  const words = (
    <>
      <Coins /> <b className="grow">Purse</b> <span className="sum">{moneyText(character.details.purse)}</span>
    </>
  );
  if (!character.played) return <li className="line">{words}</li>;
  return (
    <li>
      <Opener className="line" title={`${character.name}’s purse`} dialog={<PurseDialog character={character} />}>
        {words}
      </Opener>
    </li>
  );
}

interface Props {
  readonly character: Opened;
  readonly belonging: BelongingView;
}

/** From a companion who is in no state to give. */
function Take({ character, belonging: { id, name, fixed, quantity } }: Props) {
  const { characters } = useTable();
  const tap = useTap();
  const taker = characters.find((each) => each.played && each.scene === character.scene && !each.details?.whyNotAct);
  if (!taker || character.details.whyNotAct === undefined || fixed || quantity === 0) return null;
  return (
    <button
      className="chip"
      aria-label={`Take ${name}`}
      onClick={() => tap({ type: "move-belonging", from: character.id, to: taker.id, belonging: id, quantity })}
    >
      Take
    </button>
  );
}

function Item({ character, belonging }: Props) {
  const { screens, storyteller } = useTable();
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
        <Take character={character} belonging={belonging} />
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
        disabled={!storyteller && character.details.whyNotAct !== undefined}
        aria-label={`${name} in use`}
        onClick={() => tap({ type: "ready-belonging", character: character.id, belonging: id, ready: !ready })}
      >
        {ready ? "In use" : "Stowed"}
      </button>
    </li>
  );
}
