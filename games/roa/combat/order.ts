import type { Point } from "../../../src/kit/maps/plan.ts";
import type { Part } from "../../../src/kit/tally.ts";
import type { ByHand } from "../character/fighting.ts";
import type { Way } from "../magic/fields.ts";
import type { TacticName } from "../rules/tactics.ts";
import type { RoaCharacter } from "../sheet.ts";

export const orderKinds = [
  "melee",
  "all-out",
  "defend",
  "throw",
  "shoot",
  "cast",
  "power",
  "tend",
  "help",
  "move",
  "flee",
  "yield",
  "other",
  "wait",
] as const;

/** What someone does in a round of combat. */
export interface Order extends Way {
  readonly kind: (typeof orderKinds)[number];
  readonly target?: string;
  /** The belonging that is thrown, shot with, or charged by the spell. */
  readonly weapon?: string;
  /** Fights with fists, feet or a torch, whatever is in hand. */
  readonly unarmed?: ByHand;
  readonly tactic?: TacticName;
  /** In yards, for a throw or a shot. Without it the target is near. */
  readonly distance?: number;
  readonly spell?: string;
  readonly power?: string;
  /** What the target's cover takes off an archer's chance, its shield aside. */
  readonly cover?: number;
  /** The square to go to, and then to hold. */
  readonly to?: Point;
  /** Stays where they are, and lets foes come. */
  readonly hold?: boolean;
  /** A spell is held once it is cast, and a shot until there is a mark for it. */
  readonly ready?: boolean;
  readonly text?: string;
  /** It is done already, as the use of an item is, and so cannot be changed. */
  readonly done?: true;
}

/** An order as the ground lets it be carried out this round. */
export interface Planned extends Order {
  /** The round goes on getting there, or on waiting for a foe to come. */
  readonly outOfReach?: true;
  /** They are leaving a foe's reach, and go only once they have come through its blows unwounded. */
  readonly leaves?: true;
  /** What light, cover and the like add to the attack, and to its target's defence against it. */
  readonly situation?: readonly Part[];
  readonly defence?: readonly Part[];
}

export const isMelee = ({ kind }: Order): boolean => kind === "melee" || kind === "all-out";

export const isMissile = ({ kind }: Order): boolean => kind === "throw" || kind === "shoot";

export const isAttack = (order: Order): boolean => isMelee(order) || isMissile(order);

export interface Fighter {
  readonly character: RoaCharacter;
  readonly order: Planned;
}
