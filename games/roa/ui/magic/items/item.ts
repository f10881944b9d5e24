import { useClose } from "../../../../../src/kit/ui/dialog.tsx";
import { useTable } from "../../../../../src/kit/ui/table/context.ts";
import type { BelongingView } from "../../../../../src/kit/view.ts";
import type { TraitsView } from "../../../view/traits.ts";
import type { Hero } from "../../types.ts";

export interface Held {
  readonly character: Hero;
  readonly belonging: BelongingView<TraitsView>;
}

/** As commands name it. */
export const itemOf = ({ character, belonging }: Held) => ({ character: character.id, belonging: belonging.id });

/** Leaves the item's dialog, to see what came of using it. */
export function useWatch() {
  const { showStory } = useTable();
  const close = useClose();
  return () => {
    close();
    showStory();
  };
}
