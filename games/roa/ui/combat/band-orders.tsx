import { useState } from "react";
import { refuse } from "../../../../src/kit/refusal.ts";
import { DialogForm } from "../../../../src/kit/ui/dialog.tsx";
import { Choice, optionsFrom, Picks } from "../../../../src/kit/ui/fields.tsx";
import { useTable } from "../../../../src/kit/ui/table/context.ts";
import { isAttack } from "../../combat/order.ts";
import { targetsOf } from "../types.ts";

const kinds = [
  { value: "all-out", label: "Attack all out" },
  { value: "melee", label: "Fight with their guard up" },
  { value: "defend", label: "Only defend" },
  { value: "flee", label: "Flee" },
  { value: "hold", label: "Hold their places" },
  { value: "yield", label: "Yield" },
  { value: "wait", label: "Wait" },
] as const;

/** One order for many foes. */
export default function BandOrders() {
  const { characters, send } = useTable();
  const foes = characters.filter(
    ({ side, down, details }) =>
      side === "foe" && !down && !(details?.sheet as { whyNotAct?: string } | undefined)?.whyNotAct,
  );
  const [chosen, setChosen] = useState<readonly string[]>(foes.filter(({ hidden }) => !hidden).map(({ id }) => id));
  const [kind, setKind] = useState<(typeof kinds)[number]["value"]>("all-out");
  const [target, setTarget] = useState("");
  const order = kind === "hold" ? ({ kind: "melee", hold: true } as const) : { kind };
  const attacks = isAttack(order);
  function give() {
    if (chosen.length === 0) refuse("invalid", "Choose who gets the order.");
    return send({ type: "roa.order", characters: [...chosen], ...order, target: (attacks && target) || undefined });
  }
  return (
    <DialogForm submit="Give the order" onSubmit={give}>
      <Picks label="Who" options={optionsFrom(foes)} value={chosen} onChange={setChosen} />
      <Choice label="Order" options={kinds} value={kind} onChange={setKind} />
      {attacks && (
        <Choice
          label="Target"
          options={[{ value: "", label: "Each finds its own" }, ...optionsFrom(targetsOf("foe", characters))]}
          value={target}
          onChange={setTarget}
        />
      )}
    </DialogForm>
  );
}
