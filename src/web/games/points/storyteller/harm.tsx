import { wholeFrom } from "../../../../kit/ui/numbers.ts";
import { HarmForm } from "../../../../kit/ui/sheet/harm-form.tsx";
import { useTable } from "../../../../kit/ui/table/context.ts";
import type { Hero } from "../types.ts";

export default function Harm({ character }: { character: Hero }) {
  const { send } = useTable();
  return (
    <HarmForm
      onHarm={({ damage, cause }) =>
        send({ type: "points.harm", character: character.id, damage: wholeFrom(damage, "Damage"), cause })
      }
    />
  );
}
