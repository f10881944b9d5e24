import { type Branch, branches } from "./magic.ts";

export type AdndCaster = "wizard" | "priest";

export const casterSkill = (level: number): number => 40 + 5 * level;

export const casterLevel = (skill: number): number => Math.floor((skill - 40) / 5);

export const branchesOpenTo = (caster: AdndCaster): Branch[] =>
  branches.filter((branch) => branch !== (caster === "wizard" ? "healing" : "illusion"));

const FOR_A_WIZARD: Partial<Record<Branch, number>> = {
  healing: 6,
  necromancy: 1,
  conjuration: -1,
  enchantment: -2,
  illusion: -3,
};

/** The level of a priest's spell once a wizard has it. Of several branches the hardest counts. */
export const wizardVersion = (level: number, used: readonly Branch[]): number =>
  Math.max(1, ...used.map((branch) => level + (FOR_A_WIZARD[branch] ?? 0)));
