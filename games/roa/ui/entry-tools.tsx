import { Swords } from "lucide-react";
import { useState } from "react";
import { DialogForm, Opener } from "../../../src/kit/ui/dialog.tsx";
import { Text, Tick } from "../../../src/kit/ui/fields.tsx";
import { wholeFrom } from "../../../src/kit/ui/numbers.ts";
import { useTable } from "../../../src/kit/ui/table/context.ts";

export default function EntryTools({ kind, name }: { kind: string; name: string }) {
  if (kind !== "creatures") return null;
  return (
    <Opener className="primary" title={`Bring in: ${name}`} dialog={<BringIn creature={name} />}>
      <Swords /> Bring in
    </Opener>
  );
}

function BringIn({ creature }: { creature: string }) {
  const { send, showStory } = useTable();
  const [typed, setTyped] = useState({ count: "1", name: "", hidden: false, peaceful: false });
  const set = (fields: Partial<typeof typed>) => setTyped({ ...typed, ...fields });
  async function bring() {
    const count = wholeFrom(typed.count, "How many");
    await send({
      type: "roa.bring-from-bestiary",
      creature,
      name: typed.name.trim() || undefined,
      count,
      hidden: typed.hidden ? count : 0,
      side: typed.peaceful ? "bystander" : "foe",
    });
    showStory();
  }
  return (
    <DialogForm submit="Bring them in" onSubmit={bring}>
      <div className="grid">
        <Text label="How many" inputMode="numeric" value={typed.count} onChange={(count) => set({ count })} />
        <Text
          label="Called"
          placeholder={creature}
          maxLength={80}
          value={typed.name}
          onChange={(name) => set({ name })}
        />
      </div>
      <Tick label="Hidden from the players" value={typed.hidden} onChange={(hidden) => set({ hidden })} />
      <Tick
        label="Not a foe"
        hint="As a mount or someone to hire."
        value={typed.peaceful}
        onChange={(peaceful) => set({ peaceful })}
      />
    </DialogForm>
  );
}
