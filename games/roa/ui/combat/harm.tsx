import { useState } from "react";
import { Tick } from "../../../../src/kit/ui/fields.tsx";
import { HarmForm } from "../../../../src/kit/ui/sheet/harm-form.tsx";
import { useTable } from "../../../../src/kit/ui/table/context.ts";
import type { Hero } from "../types.ts";

export default function Harm({ character }: { character: Hero }) {
  const { send } = useTable();
  const [armor, setArmor] = useState(true);
  return (
    <HarmForm onHarm={(harm) => send({ type: "roa.harm", character: character.id, armor, ...harm })}>
      <Tick label={`Armor (${character.details.sheet.armor.total}) comes off it`} value={armor} onChange={setArmor} />
    </HarmForm>
  );
}
