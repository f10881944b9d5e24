import { wholeFrom } from "../../../../src/kit/ui/numbers.ts";
import { HarmForm } from "../../../../src/kit/ui/sheet/harm-form.tsx";
import { useTable } from "../../../../src/kit/ui/table/context.ts";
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
