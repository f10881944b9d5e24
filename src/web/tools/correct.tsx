import { useState } from "react";
import { DialogForm } from "../../kit/ui/dialog.tsx";
import { Text } from "../../kit/ui/fields.tsx";
import { wholeFrom } from "../../kit/ui/numbers.ts";
import { useTable } from "../../kit/ui/table/context.ts";

interface Props {
  readonly entry: string;
  readonly outcome: number;
  readonly kind: string;
  readonly amount: number;
}

export default function Correct({ entry, outcome, kind, amount }: Props) {
  const { send } = useTable();
  const [typed, setTyped] = useState(String(amount));
  return (
    <DialogForm
      submit="Correct it"
      onSubmit={() => send({ type: "correct", entry, outcome, amount: wholeFrom(typed, `The ${kind}`) })}
    >
      <Text
        label={`The ${kind} should have been`}
        hint="Health moves by the difference. All that happened since stands, and everyone sees the correction."
        inputMode="numeric"
        autoFocus
        data-first
        onFocus={(event) => event.target.select()}
        value={typed}
        onChange={setTyped}
      />
    </DialogForm>
  );
}
