import { useState } from "react";
import { wholeFrom } from "../../../../src/kit/numbers.ts";
import { DialogForm } from "../../../../src/kit/ui/dialog.tsx";
import { Text, Tick } from "../../../../src/kit/ui/fields.tsx";
import { signed } from "../../../../src/kit/ui/numbers.ts";
import { useTable } from "../../../../src/kit/ui/table/context.ts";
import { useLibrary } from "../../../../src/kit/ui/table/fetched.ts";
import type { Content } from "../../content-schema.ts";
import { type Hero, useFight } from "../types.ts";

/** The Storyteller's word on one fighter's rolls and reach. It holds until it is changed. */
export default function Situation({ character: { id } }: { character: Hero }) {
  const { send } = useTable();
  const now = useFight()?.outlooks[id]?.adjustment;
  const usual = useLibrary<Content>().value?.rulings.filter(({ situation }) => situation) ?? [];
  const [typed, setTyped] = useState({ name: now?.name ?? "", value: String(now?.value ?? 0) });
  const [anywhere, setAnywhere] = useState(now?.anywhere ?? false);
  const save = () =>
    send({
      type: "roa.adjust-orders",
      characters: [id],
      name: typed.name.trim() || undefined,
      value: wholeFrom(typed.value || "0", "The adjustment"),
      anywhere,
    });
  return (
    <DialogForm submit="Save" onSubmit={save}>
      <div className="row tight">
        {[{ name: "None", value: 0 }, ...usual].map(({ name, value }) => (
          <button
            key={name}
            type="button"
            className="chip"
            aria-pressed={typed.name === name}
            onClick={() => setTyped({ name, value: String(value) })}
          >
            {name} {value !== 0 && signed(value)}
          </button>
        ))}
      </div>
      <div className="grid">
        <Text label="Why" maxLength={80} value={typed.name} onChange={(name) => setTyped({ ...typed, name })} />
        <Text
          label="Adjustment"
          hint="To attack, defend and cast."
          value={typed.value}
          onChange={(value) => setTyped({ ...typed, value })}
        />
      </div>
      <Tick label="They reach anyone, whatever the ground says" value={anywhere} onChange={setAnywhere} />
    </DialogForm>
  );
}
