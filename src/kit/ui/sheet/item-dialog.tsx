import { useState } from "react";
import { GROUND, STASH } from "../../hoards.ts";
import { usualLight } from "../../maps/light.ts";
import { moneyText } from "../../money.ts";
import { named } from "../../phrase.ts";
import type { BelongingView } from "../../view.ts";
import { DialogForm, useClose } from "../dialog.tsx";
import { Text } from "../fields.tsx";
import { wholeFrom } from "../numbers.ts";
import { ChangePicture } from "../pictures/change-picture.tsx";
import { Emblem } from "../pictures/emblem.tsx";
import type { Opened } from "../screens.ts";
import { Switcher } from "../switcher.tsx";
import { ConfirmCommand } from "../table/confirm-command.tsx";
import { useTable, useTap } from "../table/context.ts";
import { useLibrary } from "../table/fetched.ts";
import { useRecipient } from "./use-recipient.tsx";

interface Props {
  readonly character: Opened;
  readonly belonging: BelongingView;
}

export default function ItemDialog(props: Props) {
  const { screens } = useTable();
  const { name, quantity, price, fixed } = props.belonging;
  return (
    <div className="stack">
      <div className="row">
        <Emblem kind="item" name={name} />
        <p className="muted grow">
          {fixed ? "This is part of its owner." : `${quantity.toLocaleString("en")} carried.`}
          {price !== undefined && price > 0 && ` One costs ${moneyText(price)} new.`}
        </p>
        <ChangePicture kind="item" name={name} />
      </div>
      {screens.GearUses && <screens.GearUses {...props} />}
      {quantity > 0 && <LightIt {...props} />}
      {!fixed && quantity > 0 && <PartWith {...props} />}
      <Recount {...props} />
      {screens.Gear && <screens.Gear {...props} />}
    </div>
  );
}

function LightIt({ character, belonging: { id, name } }: Props) {
  const [tap, close] = [useTap(), useClose()];
  const listed = useLibrary<{ gear?: { name: string; light?: object }[] }>().value?.gear ?? [];
  if (!named(listed, name)?.light && !usualLight(name, 1)) return null;
  return (
    <button onClick={() => tap({ type: "light-up", character: character.id, belonging: id }, close)}>Light it</button>
  );
}

const deeds = [
  { value: "use", label: "Use up", submit: "Use them up" },
  { value: "give", label: "Give", submit: "Hand it over" },
  { value: "stash", label: "Stash", submit: "Put it in the stash" },
  { value: "drop", label: "Drop", submit: "Leave it on the ground" },
] as const;

function PartWith({ character, belonging }: Props) {
  const { send } = useTable();
  const recipient = useRecipient(character);
  const several = belonging.quantity > 1;
  // A heap is most often eaten or burnt, and a lone sword must not be by a slip.
  const [deed, setDeed] = useState<(typeof deeds)[number]["value"]>(
    several ? "use" : recipient.anybody ? "give" : "stash",
  );
  const [typed, setTyped] = useState<string>();
  const count = typed ?? String(deed === "use" ? 1 : belonging.quantity);

  function submit() {
    const some = { belonging: belonging.id, quantity: wholeFrom(count, "How many") };
    if (deed === "use") return send({ type: "use-belonging", holder: character.id, ...some });
    const to = deed === "give" ? recipient.id() : deed === "stash" ? STASH : GROUND;
    return send({ type: "move-belonging", from: character.id, to, ...some });
  }
  const words = deed === "use" && count === "1" ? "Use one" : deeds.find(({ value }) => value === deed)?.submit;
  return (
    <DialogForm submit={words ?? ""} onSubmit={submit}>
      <Switcher label="What to do" options={deeds} value={deed} onChange={setDeed} />
      {several && <Text label="How many" inputMode="numeric" value={count} onChange={setTyped} />}
      {deed === "give" && recipient.field}
    </DialogForm>
  );
}

function Recount({ character, belonging }: Props) {
  const { send } = useTable();
  const [count, setCount] = useState(String(belonging.quantity));
  const item = { holder: character.id, belonging: belonging.id };
  const remove = (
    <ConfirmCommand
      className="danger"
      title={`Remove ${belonging.name}?`}
      warning="It goes out of the game, with any magic that is in it."
      submit="Remove it"
      sends={{ type: "remove-belonging", ...item }}
    >
      Remove it
    </ConfirmCommand>
  );
  return (
    <details className="fold">
      <summary>Correct the count, or remove it</summary>
      <DialogForm
        submit="Save"
        extra={remove}
        onSubmit={() => send({ type: "count-belonging", ...item, quantity: wholeFrom(count, "The true count") })}
      >
        <Text label="The true count" inputMode="numeric" value={count} onChange={setCount} />
      </DialogForm>
    </details>
  );
}
