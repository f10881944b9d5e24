import type { Way } from "../magic/fields.ts";
import type { TacticName } from "../rules/tactics.ts";

export const orderKinds = [
  "melee",
  "all-out",
  "defend",
  "throw",
  "shoot",
  "cast",
  "tend",
  "flee",
  "other",
  "wait",
] as const;

/** What someone does in a round of combat. */
export interface Order extends Way {
  readonly kind: (typeof orderKinds)[number];
  readonly target?: string;
  /** The belonging that is thrown, shot with, or charged by the spell. */
  readonly weapon?: string;
  /** Fights with fists or feet, whatever is in hand. */
  readonly unarmed?: "punch" | "kick";
  readonly tactic?: TacticName;
  /** In yards, for a throw or a shot. Without it the target is near. */
  readonly distance?: number;
  readonly spell?: string;
  /** What the target's cover takes off an archer's chance, its shield aside. */
  readonly cover?: number;
  readonly text?: string;
  /** It is done already, as the use of an item is, and so cannot be changed. */
  readonly done?: true;
}

export const isAttack = ({ kind }: Order): boolean => ["melee", "all-out", "throw", "shoot"].includes(kind);
