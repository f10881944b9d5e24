import { named, sameName } from "../../../src/kit/phrase.ts";

export interface Proficiency {
  readonly name: string;
  readonly parent?: string;
  /** The score itself or, with a parent, how far it stands from the parent's. */
  readonly value: number;
}

export const MAGIC_USE = "Magic Use";
export const IDENTIFY_MAGIC = "Identify Magic";

export const proficiencyIn = (school: string): string => `${school} Magic`;

export const derivedScore = (root: number, offsets: readonly number[]): number =>
  offsets.reduce((score, offset) => score + offset, root);

/** A proficiency, its parent, and so on up to the root. */
export function lineage(tree: readonly Proficiency[], name: string | undefined): Proficiency[] {
  const own = name === undefined ? undefined : named(tree, name);
  return own
    ? [
        own,
        ...lineage(
          tree.filter((each) => each !== own),
          own.parent,
        ),
      ]
    : [];
}

/** 0 for someone who is not proficient. */
export const scoreOf = (tree: readonly Proficiency[], name: string): number =>
  derivedScore(
    0,
    lineage(tree, name).map(({ value }) => value),
  );

/** Each parent comes before its children. */
export function inTreeOrder(tree: readonly Proficiency[], parent?: string): Proficiency[] {
  const isChild = (each: Proficiency) => (parent === undefined ? !each.parent : sameName(each.parent ?? "", parent));
  return tree.filter(isChild).flatMap((each) => [each, ...inTreeOrder(tree, each.name)]);
}

/** Only the first is the book's, and it cannot cast: a roll of 1 is already too high. */
export const presets = {
  novice: { magicUse: 2, school: -2, capacity: 1, identify: undefined, schools: 1 },
  pupil: { magicUse: 8, school: -2, capacity: 4, identify: undefined, schools: 2 },
  journeyman: { magicUse: 12, school: -2, capacity: 8, identify: -2, schools: 3 },
  master: { magicUse: 17, school: -1, capacity: 16, identify: -1, schools: 5 },
} as const;

export type Preset = keyof typeof presets;

export const presetNames = Object.keys(presets) as Preset[];

export const LEAST_INTELLIGENCE = 9;
