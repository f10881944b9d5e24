import { useState } from "react";
import { STASH } from "../../kit/hoards.ts";
import { moneyText } from "../../kit/money.ts";
import { DialogForm } from "../../kit/ui/dialog.tsx";
import { Text } from "../../kit/ui/fields.tsx";
import { coinsOf, copperIn, Money } from "../../kit/ui/money.tsx";
import type { Opened } from "../../kit/ui/screens.ts";
import { useRecipient } from "../../kit/ui/sheet/use-recipient.tsx";
import { Switcher } from "../../kit/ui/switcher.tsx";
import { useTable } from "../../kit/ui/table/context.ts";

const deeds = [
  { value: "pay", label: "Pay", submit: "Pay it" },
  { value: "gain", label: "Gain", submit: "Add it to the purse" },
  { value: "give", label: "Give", submit: "Hand it over" },
  { value: "stash", label: "Stash", submit: "Put it in the stash" },
] as const;

export default function PurseDialog({ character }: { character: Opened }) {
  const { send } = useTable();
  const [deed, setDeed] = useState<(typeof deeds)[number]["value"]>("pay");
  const [coins, setCoins] = useState(coinsOf());
  const [reason, setReason] = useState("");
  const recipient = useRecipient(character);
  const { id, details } = character;
  const handsOver = deed === "give" || deed === "stash";

  function submit() {
    const sum = copperIn(coins);
    return handsOver
      ? send({ type: "move-money", from: id, to: deed === "give" ? recipient.id() : STASH, sum })
      : send({ type: deed === "pay" ? "spend-money" : "gain-money", holder: id, sum, reason });
  }
  return (
    <DialogForm submit={deeds.find(({ value }) => value === deed)?.submit ?? ""} onSubmit={submit}>
      <p className="result">It holds {moneyText(details.purse)}.</p>
      <Switcher label="What to do" options={deeds} value={deed} onChange={setDeed} />
      <Money label="How much" value={coins} onChange={setCoins} />
      {deed === "give" && recipient.field}
      {!handsOver && <Text label="What for" maxLength={200} value={reason} onChange={setReason} />}
    </DialogForm>
  );
}
