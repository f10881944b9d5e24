import { useState } from "react";
import { capitalise } from "../../../../../src/kit/phrase.ts";
import { DialogForm } from "../../../../../src/kit/ui/dialog.tsx";
import { Choice, Text, Tick } from "../../../../../src/kit/ui/fields.tsx";
import { useTable } from "../../../../../src/kit/ui/table/context.ts";
import type { Content } from "../../../content-schema.ts";
import { blankPlan, type Draft, spellOptions } from "../bench/draft.ts";
import { ItemFields } from "../bench/item-fields.tsx";

interface Props {
  readonly holder: string;
  readonly kind: Draft["kind"];
  readonly library: Content;
}

export function MakeItem({ holder, kind, library }: Props) {
  const { send } = useTable();
  const spells = library.spells.toSorted((a, b) => a.name.localeCompare(b.name));
  const first = spells[0]?.name ?? "";
  const [item, setItem] = useState({ name: "", known: false, spell: first, plan: blankPlan(first) });
  const set = (change: Partial<typeof item>) => setItem({ ...item, ...change });
  const { known, spell, plan } = item;
  // A secret potion's name must not tell what is in it.
  const plainName = kind === "item" ? "" : `${capitalise(kind)}${known ? ` of ${spell}` : ""}`.slice(0, 80);
  const magic = kind === "item" ? { kind, plan } : { kind, spell };
  return (
    <DialogForm
      submit={`Give the ${kind}`}
      onSubmit={() =>
        send({ type: "roa.make-item", character: holder, name: item.name.trim() || plainName, known, magic })
      }
    >
      <Text
        label="What it is called"
        hint={kind === "item" ? "A name from the list brings its damage or its armor." : undefined}
        placeholder={plainName}
        suggestions={kind === "item" ? library.gear.map(({ name }) => name) : undefined}
        required={kind === "item"}
        maxLength={80}
        value={item.name}
        onChange={(name) => set({ name })}
      />
      {kind === "item" ? (
        <ItemFields finished spells={spells} plan={plan} onChange={(plan) => set({ plan })} />
      ) : (
        <Choice label="Spell" options={spellOptions(spells)} value={spell} onChange={(spell) => set({ spell })} />
      )}
      <Tick label="The party knows what it does" value={known} onChange={(known) => set({ known })} />
    </DialogForm>
  );
}
