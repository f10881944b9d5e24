import { spellOut, tally, type Part } from "../../../kernel/tally.ts";
import type { Attribute } from "./attributes.ts";

export const attackKinds = ["melee", "ranged", "magic"] as const;

export type AttackKind = (typeof attackKinds)[number];

export const attackAttribute = {
  melee: "strength",
  ranged: "dexterity",
  magic: "wisdom",
} as const satisfies Record<AttackKind, Attribute>;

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

export const FAILURE_COST = 1;

export const spentOn = (cost: number, success: boolean): number => (success ? cost : FAILURE_COST);

export const overcomes = (cost: number, difficulty: number): boolean => cost >= difficulty;

export const lands = (cost: number, armorRating: number): boolean => cost > 0 && cost >= armorRating;

/** As printed, nearly every hit kills from level 2. `margin` is the gentler setting. */
export type DamageRule = "printed" | "margin";

export function damageOf(attack: Rating, armorRating: number, rule: DamageRule): number {
  if (!lands(attack.total, armorRating)) return 0;
  return rule === "printed" ? attack.level * attack.total : attack.total - armorRating + 1;
}
