import { sumOf } from "../../../src/kit/arithmetic.ts";
import type { RuleSet } from "./abilities.ts";

export const ROUND_SECONDS = 10;

export const ALL_OUT_ATTACK = 20;
export const ALL_OUT_DEFENCE = 40;
export const EACH_EXTRA_DEFENCE = -20;
export const SECOND_WEAPON = -10;

// House rules: the book names no conditions.
export const AGAINST_HELPLESS = 40;
export const AGAINST_INVISIBLE = -40;
export const WHILE_PRONE = -20;
export const WHILE_OFF_BALANCE = -30;
export const AT_LONG_RANGE = -20;
export const WHILE_HELD = -20;
export const EACH_DRAINING = { skill: 5, health: 2 };

/** The mean of the attack and defence skills in use. Dexterity is inside each already. */
export const meleeSkill = (skills: readonly number[]): number => Math.floor(sumOf(skills) / skills.length);

export const shieldSizes = ["small", "large", "tower"] as const;

export type ShieldSize = (typeof shieldSizes)[number];

/** What a shield takes off an archer's chance. */
export const shieldCover = (size: ShieldSize, rules: RuleSet): number =>
  ({ small: 10, large: 20, tower: rules === "quick-start" ? 30 : 40 })[size];

export const unarmedDamage = { punch: "1D2-1", kick: "1D2", torch: "1D4" } as const;
