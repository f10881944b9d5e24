import { HandCoins } from "lucide-react";
import type { CharacterView } from "../../kit/view.ts";
import { useTable, useTap } from "../../kit/ui/table/context.ts";

/** Turns the things of a fallen foe, or of a dead companion, out onto the ground. It needs no sight of the sheet. */
export function SearchFallen({ character: { id, name, side, down, dead } }: { character: CharacterView }) {
  const { me, showStory } = useTable();
  const tap = useTap();
  if (!(side === "party" ? dead : down) || me.role === "spectator") return null;
  return (
    <button aria-label={`Search ${name}`} onClick={() => tap({ type: "loot", character: id }, showStory)}>
      <HandCoins /> Search
    </button>
  );
}
