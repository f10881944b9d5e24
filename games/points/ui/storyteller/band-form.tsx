import { type ReactNode, useState } from "react";
import { DialogForm } from "../../../../src/kit/ui/dialog.tsx";
import { Choice, Text } from "../../../../src/kit/ui/fields.tsx";
import { wholeFrom } from "../../../../src/kit/ui/numbers.ts";
import { useTable } from "../../../../src/kit/ui/table/context.ts";
import { bandSides } from "../../../../src/kit/ui/table/sides.ts";
import { wholeIfAny } from "../fields.tsx";

interface Props {
  /** A name from the library, or one written out. */
  readonly foe: () => string | Record<string, unknown>;
  readonly trainer: boolean;
  readonly then?: () => void;
  readonly children?: ReactNode;
}

/** How many come, and as what. */
export function BandForm({ foe, trainer, then, children }: Props) {
  const { send } = useTable();
  const [count, setCount] = useState("1");
  const [hidden, setHidden] = useState("0");
  const [chosen, choose] = useState<"foe" | "bystander">();
  const side = chosen ?? (trainer ? "bystander" : "foe");
  async function bring() {
    await send({
      type: "points.bring-foes",
      foe: foe(),
      side,
      count: wholeFrom(count, "How many"),
      hidden: wholeIfAny(hidden, "How many are hidden"),
    });
    then?.();
  }
  return (
    <DialogForm submit="Bring them in" onSubmit={bring}>
      {children}
      <div className="grid">
        <Text label="How many" inputMode="numeric" value={count} onChange={setCount} />
        <Text label="Of those, hidden" inputMode="numeric" value={hidden} onChange={setHidden} />
        <Choice label="They come as" options={bandSides} value={side} onChange={choose} />
      </div>
    </DialogForm>
  );
}
