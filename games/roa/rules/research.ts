import { clamp } from "../../../src/kit/arithmetic.ts";
import { refusal, type Refusal } from "../../../src/kit/refusal.ts";
import { rarities, type Rarity } from "./realm.ts";

export const RESEARCH_DICE = "1D10*1D20";

const divisor = (skill: number, level: number) => Math.floor((skill - 10 * level) / 10);

export const canResearch = (skill: number, level: number): boolean => divisor(skill, level) >= 1;

export const whyNotResearch = (skill: number, level: number): Refusal | undefined =>
  canResearch(skill, level)
    ? undefined
    : refusal("beyond-skill", `A spell of level ${level} takes a skill of ${10 * level + 10}% to research.`);

/** In percent. A week of experiments is one casting roll, and a failure is an accident. */
export const safeWeekChance = (skill: number, level: number): number => clamp(skill - 10 * level, 0, 100);

export const researchDays = (rolled: number, skill: number, level: number, rarity: Rarity): number =>
  Math.ceil((rolled * rarities[rarity].researchDays) / divisor(skill, level));

export const MONTH_DAYS = 30;

/** In silver, for each month begun. */
export const monthlyCost = (level: number): number => 100 * level;

export const NEW_SPELL_EXPERIENCE = 30;

/** A branch more than 10 over the lowest that is trained learns at half the rate. */
export const isSpecialized = (rating: number, trained: readonly number[]): boolean =>
  trained.some((other) => other > 0 && rating - other > 10);
