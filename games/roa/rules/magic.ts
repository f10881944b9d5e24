import { capitalise } from "../../../src/kit/phrase.ts";

export const magics = ["wizard", "priest", "bard"] as const;

export type Magic = (typeof magics)[number];

export const branches = [
  "sorcery",
  "conjuration",
  "necromancy",
  "healing",
  "illusion",
  "possession",
  "divination",
  "enchantment",
] as const;

export type Branch = (typeof branches)[number];

/** The name of the skill for one branch of one kind of magic. A priest's sorcery is called theurgy. */
export function branchSkill(magic: Magic, branch: Branch): string {
  if (magic === "wizard") return capitalise(branch);
  if (magic === "bard") return `Bardic ${branch}`;
  return branch === "sorcery" ? "Theurgy" : `Divine ${branch}`;
}

export const magicSkills = magics.flatMap((magic) => branches.map((branch) => branchSkill(magic, branch)));

export const magicOfSkill: ReadonlyMap<string, Magic> = new Map(
  magics.flatMap((magic) => branches.map((branch) => [branchSkill(magic, branch), magic] as const)),
);

/** What the gods find easy or hard to grant. */
export const divineAdjustments: Readonly<Record<Branch, number>> = {
  healing: 40,
  necromancy: -10,
  sorcery: -20,
  possession: -20,
  divination: -20,
  conjuration: -30,
  enchantment: -40,
  illusion: -50,
};

/** Everyone has 1, and each 5 points of the highest magic skill over 45 add more than the last. */
export function baseMana(highestSkill: number): number {
  const steps = Math.max(0, Math.floor((highestSkill - 45) / 5));
  return 1 + (steps * (steps + 1)) / 2;
}

export const totalMana = (highestSkill: number, power: number): number =>
  Math.floor((baseMana(highestSkill) * power) / 10);

/** A resistible spell has no effect on someone who rolls their Power or less on this. */
export const RESISTANCE_DIE = "1D20";
