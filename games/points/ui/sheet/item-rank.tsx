import { NumberRow } from "../../../../src/kit/ui/sheet/number-row.tsx";
import { useTable } from "../../../../src/kit/ui/table/context.ts";
import type { Item } from "../../character/stowage.ts";
import { describeGear } from "../describe.ts";
import type { Hero } from "../types.ts";

export default function ItemRank({ character, belonging }: { character: Hero; belonging: Item }) {
  const { storyteller, send } = useTable();
  return (
    <>
      <p className="muted">{describeGear(belonging)}</p>
      {storyteller && (
        <NumberRow
          label="Rank"
          value={belonging.traits.rank}
          onSet={(rank) => send({ type: "points.alter-item", character: character.id, item: belonging.id, rank })}
        />
      )}
    </>
  );
}
