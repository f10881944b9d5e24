import { useState } from "react";
import { Text } from "../../../../src/kit/ui/fields.tsx";
import { facesFrom } from "../../../../src/kit/ui/numbers.ts";
import { useSetting } from "../../../../src/kit/ui/table/context.ts";

export const SPELL_DICE = "The D20 and, if it fails, the mishap’s D6.";

/** A field for someone's own dice, where the campaign allows them. `read` throws what is wrong with them. */
export function useFaces(which: string) {
  const allowed = useSetting("physical-dice");
  const [typed, setTyped] = useState("");
  return {
    read: () => (allowed ? facesFrom(typed, "") : []),
    clear: () => setTyped(""),
    field: allowed && (
      <Text
        label="Your dice"
        hint={which}
        placeholder="Leave empty to roll on screen"
        value={typed}
        onChange={setTyped}
      />
    ),
  };
}
