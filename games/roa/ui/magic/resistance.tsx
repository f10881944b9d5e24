import { ActionButton } from "../../../../src/kit/ui/table/action-button.tsx";
import { type Acting, type Action, useActing } from "../../../../src/kit/ui/table/actions.ts";
import { UNRESISTING } from "../../character/conditions.ts";

import type { Hero } from "../types.ts";

export function resistAction({ tap }: Acting, { id, played, dead, conditions }: Hero): Action | false {
  const lowered = conditions.some(({ name }) => name === UNRESISTING);
  const name = lowered ? "Resist magic again" : "Stop resisting magic";
  return played && !dead && { name, run: () => tap({ type: "roa.resist-magic", character: id, on: lowered }) };
}

export function Resistance({ character }: { character: Hero }) {
  const action = resistAction(useActing(), character);
  return (
    action && (
      <div className="only-sheet">
        <ActionButton className="quiet" action={action} />
      </div>
    )
  );
}
