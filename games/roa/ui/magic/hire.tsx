import { useState } from "react";
import { moneyText } from "../../../../src/kit/money.ts";
import { DialogForm } from "../../../../src/kit/ui/dialog.tsx";
import { Tick } from "../../../../src/kit/ui/fields.tsx";
import { useTable } from "../../../../src/kit/ui/table/context.ts";
import type { Spell } from "../../magic/spell.ts";
import { hiringPrice } from "../../rules/hiring.ts";
import type { Rarity } from "../../rules/realm.ts";
import type { Hero } from "../types.ts";
import { useAiming } from "./aiming.tsx";
import { Finder } from "./finder.tsx";
import { spellFigures } from "./words.ts";

export function Hire({ client, spells }: { client: Hero; spells: readonly Spell[] }) {
  const [spell, setSpell] = useState<Spell>();
  return (
    <div className="stack">
      <Finder label="Find a spell" browse={!spell} entries={spells} onPick={setSpell} />
      {spell && <Terms key={spell.name} client={client} spell={spell} />}
    </div>
  );
}

function Terms({ client, spell }: { client: Hero; spell: Spell }) {
  const { view, send } = useTable();
  const { aim, fields } = useAiming(client, spell);
  const [dangerous, setDangerous] = useState(false);
  const rarity = view.campaign.table.settings.find(({ key }) => key === "roa.rarity")?.value as Rarity;
  return (
    <DialogForm
      submit={`Pay ${moneyText(hiringPrice(spell.level, dangerous, rarity))}`}
      onSubmit={() => send({ type: "roa.hire-casting", character: client.id, spell: spell.name, dangerous, ...aim })}
    >
      <p className="prose">
        <b>{spell.name}.</b> {spell.text} <small className="block">{spellFigures(spell)}</small>
      </p>
      {fields}
      <Tick label="It puts the caster in danger" value={dangerous} onChange={setDangerous} />
      <p className="muted">
        The price is for a casting that works. {client.name} has {moneyText(client.details.purse)}.
      </p>
    </DialogForm>
  );
}
