import { UNRESISTING } from "../../character/health.ts";
import { useTap } from "../../../../src/kit/ui/table/context.ts";
import type { Hero } from "../types.ts";

export function Resistance({ character: { id, conditions } }: { character: Hero }) {
  const tap = useTap();
  const lowered = conditions.some(({ name }) => name === UNRESISTING);
  return (
    <div className="only-sheet">
      <button className="quiet" onClick={() => tap({ type: "roa.resist-magic", character: id, on: lowered })}>
        {lowered ? "Resist magic again" : "Stop resisting magic"}
      </button>
    </div>
  );
}
