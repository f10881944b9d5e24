import { HandCoins } from "lucide-react";
import type { CharacterView } from "../../campaign/view/types.ts";
import { useTable, useTap } from "../table/context.ts";

/** Turns a fallen foe's things out onto the ground. It needs no sight of the sheet. */
export function SearchFallen({ character: { id, name, side, down } }: { character: CharacterView }) {
  const { me, showStory } = useTable();
  const tap = useTap();
  if (side === "party" || !down || me.role === "spectator") return null;
  return (
    <button aria-label={`Search ${name}`} onClick={() => tap({ type: "loot", character: id }, showStory)}>
      <HandCoins /> Search
    </button>
  );
}
