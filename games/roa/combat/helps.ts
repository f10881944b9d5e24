import { ASLEEP, BOUND, HELD } from "../character/conditions.ts";
import { PRONE } from "../rules/tactics.ts";

/** What a friend's hand ends, and the word for doing so. */
export const HELPS = [
  [ASLEEP, "wakes"],
  [HELD, "pulls free"],
  [BOUND, "frees"],
  [PRONE, "helps up"],
] as const;

export const helpable: readonly string[] = HELPS.map(([condition]) => condition);
