import type { BelongingView } from "../../../../../campaign/view/types.ts";
import type { TraitsView } from "../../../../../games/roa/view/traits.ts";
import type { Hero } from "../../types.ts";

export interface Held {
  readonly character: Hero;
  readonly belonging: BelongingView<TraitsView>;
}

/** As commands name it. */
export const itemOf = ({ character, belonging }: Held) => ({ character: character.id, belonging: belonging.id });
