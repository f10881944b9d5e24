import { type ReactNode, useState } from "react";
import { DialogForm } from "../dialog.tsx";
import { Text } from "../fields.tsx";
import { useTable } from "../table/context.ts";

interface Props {
  readonly onHarm: (harm: { damage: string; cause?: string }) => Promise<void>;
  readonly children?: ReactNode;
}

export function HarmForm({ onHarm, children }: Props) {
  const { diceless } = useTable().screens;
  const [damage, setDamage] = useState("");
  const [cause, setCause] = useState("");
  return (
    <DialogForm submit="Deal the damage" onSubmit={() => onHarm({ damage, cause: cause.trim() || undefined })}>
      <div className="grid">
        <Text
          label="Damage"
          {...(diceless ? { inputMode: "numeric" } : { hint: "A number, or dice.", placeholder: "2D6" })}
          required
          autoFocus
          data-first
          value={damage}
          onChange={setDamage}
        />
        <Text label="From what" placeholder="A fall" maxLength={80} value={cause} onChange={setCause} />
      </div>
      {children}
    </DialogForm>
  );
}
