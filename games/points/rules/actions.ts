import { counted } from "../../../src/kit/phrase.ts";
import { refusal, type Refusal } from "../../../src/kit/refusal.ts";
import { type Part, spellOut, tally } from "../../../src/kit/tally.ts";
import type { Attribute } from "./attributes.ts";

export const attackKinds = ["melee", "ranged", "magic"] as const;

export type AttackKind = (typeof attackKinds)[number];

export const attackAttribute = { melee: "strength", ranged: "dexterity", magic: "wisdom" } as const satisfies Record<
  AttackKind,
  Attribute
>;

/** What a skill, a spell or an item counts towards, apart from tasks. */
export const uses = [
  ...attackKinds,
  "melee-defence",
  "ranged-defence",
  "magic-defence",
  "movement",
  "boost",
  "healing",
] as const;

export type Use = (typeof uses)[number];

/** A level times some ranks. Costs, difficulties and armor ratings are all of this shape. */
export interface Rating {
  readonly level: number;
  readonly parts: readonly Part[];
  readonly total: number;
}

export function rating(level: number, ranks: readonly Part[]): Rating {
  const { parts, total } = tally(ranks);
  return { level, parts, total: level * Math.max(0, total) };
}

/** `Level 2 × (Lockpicking 2 + Locksmith Kit 1) = 6` */
export const ratingText = ({ level, parts, total }: Rating): string =>
  `Level ${level} × ${parts.length > 1 ? `(${spellOut({ parts, total })})` : spellOut({ parts, total })} = ${total}`;

/** One way past an obstacle, as the Storyteller rates it. */
interface Approach {
  readonly trait: string;
  readonly level: number;
  readonly rank: number;
  readonly equipment: number;
}

export const difficultyOf = ({ trait, level, rank, equipment }: Approach): Rating =>
  rating(level, [
    { label: trait, value: rank },
    { label: "Equipment", value: equipment },
  ]);

const FAILURE_COST = 1;

export const spentOn = (cost: number, success: boolean): number => (success ? cost : FAILURE_COST);

/** Action points in the pool, left under the day's cap, and set aside for actions that wait. */
export interface Budget {
  readonly pool: number;
  readonly cap: number;
  readonly reserved: number;
}

/** Asked before any difficulty is looked at, so a refusal tells nothing of it. */
export function whyNotPay({ pool, cap, reserved }: Budget, cost: number): Refusal | undefined {
  const needed = Math.max(cost, FAILURE_COST);
  const aside = reserved > 0 ? `, with ${reserved} set aside for what is waiting` : "";
  const takes = `That takes ${counted(needed, "action point")}, and`;
  if (needed + reserved > pool) return refusal("short-of-action-points", `${takes} the pool holds ${pool}${aside}.`);
  if (needed + reserved > cap) return refusal("action-cap", `${takes} the day’s cap leaves ${cap}${aside}.`);
  return undefined;
}

export const overcomes = (cost: number, difficulty: number): boolean => cost >= difficulty;

export const lands = (cost: number, armorRating: number): boolean => cost > 0 && cost >= armorRating;

/** As printed, nearly every hit kills from level 2. `margin` is the gentler setting. */
export type DamageRule = "printed" | "margin";

export function damageOf(attack: Rating, armorRating: number, rule: DamageRule): number {
  if (!lands(attack.total, armorRating)) return 0;
  return rule === "printed" ? attack.level * attack.total : attack.total - armorRating + 1;
}
