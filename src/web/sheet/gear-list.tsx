import { Plus } from "lucide-react";
import { lazy } from "react";
import { moneyText } from "../../kit/money.ts";
import { piled } from "../../kit/piles.ts";
import { Emblem } from "../../kit/ui/pictures/emblem.tsx";
import type { Opened } from "../../kit/ui/screens.ts";
import { ActionButton } from "../../kit/ui/table/action-button.tsx";
import { type Acting, type Offer, useActing, within } from "../../kit/ui/table/actions.ts";
import { type AtTable, useTable } from "../../kit/ui/table/context.ts";
import type { BelongingView } from "../../kit/view.ts";

const ItemDialog = lazy(() => import("../../kit/ui/sheet/item-dialog.tsx"));
const PurseDialog = lazy(() => import("./purse-dialog.tsx"));

const addGear = ({ screens }: AtTable, { id, name, played }: Opened) =>
  played && screens.AddGear && { name: "Add gear", title: `Gear for ${name}`, dialog: <screens.AddGear holder={id} /> };

const openPurse = (character: Opened) =>
  character.played && {
    name: "Purse",
    detail: moneyText(character.details.purse),
    title: `${character.name}’s purse`,
    dialog: <PurseDialog character={character} />,
  };

function itemActions({ characters, storyteller, screens, tap }: Acting, character: Opened, belonging: BelongingView) {
  const { id, name, fixed, quantity, ready } = belonging;
  const { played, details } = character;
  const helpless = details.whyNotAct !== undefined;
  const taker = characters.find((each) => each.played && each.scene === character.scene && !each.details?.whyNotAct);
  // A game that lays gear out in its own way also has its own way to ready it and take it.
  const listed = !screens.Belongings;
  return {
    open: played && { name, id, dialog: <ItemDialog character={character} belonging={belonging} /> },
    toggle: listed &&
      played && {
        name: `${ready ? "Stow" : "Ready"} ${name}`,
        id,
        disabled: !storyteller && helpless,
        run: () => tap({ type: "ready-belonging", character: character.id, belonging: id, ready: !ready }),
      },
    // From a companion who is in no state to give.
    take: listed &&
      !played &&
      helpless &&
      !fixed &&
      quantity > 0 &&
      taker && {
        name: `Take ${name}`,
        id,
        run: () => tap({ type: "move-belonging", from: character.id, to: taker.id, belonging: id, quantity }),
      },
  };
}

export const gearActions = (table: Acting, character: Opened): Offer =>
  within(
    "Gear",
    addGear(table, character),
    openPurse(character),
    piled(character.details.belongings).map((belonging) => Object.values(itemActions(table, character, belonging))),
  );

export function GearList({ character }: { character: Opened }) {
  const table = useTable();
  const { screens } = table;
  return (
    <div className="only-sheet">
      <div className="section-head">
        <h3 className="label">Gear</h3>
        <ActionButton className="quiet" labelled action={addGear(table, character)}>
          <Plus /> Add
        </ActionButton>
      </div>
      <ul className="lines" aria-label="Gear">
        <Purse character={character} />
        {!screens.Belongings &&
          piled(character.details.belongings).map((belonging) => (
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
      <Emblem kind="item" name="Coins" /> <b className="grow">Purse</b>{" "}
      <span className="sum">{moneyText(character.details.purse)}</span>
    </>
  );
  if (!character.played) return <li className="line">{words}</li>;
  return (
    <li>
      <ActionButton className="line" action={openPurse(character)}>
        {words}
      </ActionButton>
    </li>
  );
}

interface Props {
  readonly character: Opened;
  readonly belonging: BelongingView;
}

function Item({ character, belonging }: Props) {
  const table = useActing();
  const { open, toggle, take } = itemActions(table, character, belonging);
  const { name, quantity, ready } = belonging;
  const words = (
    <>
      <Emblem kind="item" name={name} />
      <span className="grow">
        <b>{name}</b> {quantity !== 1 && `× ${quantity}`}
        <small className="block">{table.screens.describeGear?.(belonging, character)}</small>
      </span>
    </>
  );
  if (!character.played) {
    return (
      <li className="line">
        {words} {ready && <small>in use</small>}
        <ActionButton className="chip" labelled action={take}>
          Take
        </ActionButton>
      </li>
    );
  }
  return (
    <li className="row nowrap">
      <ActionButton className="line" action={open}>
        {words}
      </ActionButton>
      <ActionButton className="chip" aria-pressed={ready} aria-label={`${name} in use`} action={toggle}>
        {ready ? "In use" : "Stowed"}
      </ActionButton>
    </li>
  );
}
