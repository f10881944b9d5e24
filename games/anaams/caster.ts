import { named } from "../../src/kit/phrase.ts";
import type { Part } from "../../src/kit/tally.ts";
import type { Ritual } from "./content-schema.ts";
import type { BedRest, Devotion } from "./rules/life.ts";
import { type Proficiency, proficiencyIn, scoreOf } from "./rules/proficiency.ts";

export interface Pool {
  /** The school's. */
  readonly name: string;
  /** In nells. */
  readonly capacity: number;
  /** In drops. */
  readonly held: number;
}

/** A magic item. A spring speeds recovery, a well fills every pool once, and a prepared one holds an assault. */
export type Item = { readonly id: string; readonly name: string } & (
  | { readonly kind: "spring"; readonly school?: string; readonly rate: number }
  | { readonly kind: "well" }
  | { readonly kind: "prepared"; readonly school: string; readonly nells: number }
);

export interface Vessel {
  readonly id: string;
  readonly name: string;
  readonly points: number;
  readonly senses: boolean;
}

export interface Priesthood {
  readonly god: string;
  readonly devotion: Devotion;
  readonly vessels: readonly Vessel[];
  /** One for each victim who was not pure. */
  readonly taint: number;
  readonly madness: number;
}

export const waysToStudy = ["teacher", "book", "alone"] as const;

export interface Study {
  readonly way: (typeof waysToStudy)[number];
  readonly school: string;
  /** A first apprenticeship, or what it is meant to improve. */
  readonly aim: "apprenticeship" | "school" | "capacity" | "magic-use";
  /** The teacher or the book. */
  readonly source: string;
  readonly days: number;
  /** In seconds. */
  readonly done: number;
  /** Only the Storyteller knows. */
  readonly trapped: boolean;
}

export interface Caster {
  readonly proficiencies: readonly Proficiency[];
  readonly pools: readonly Pool[];
  readonly rituals: readonly Ritual[];
  readonly items: readonly Item[];
  readonly study?: Study;
  readonly priesthood?: Priesthood;
  readonly lifeSpent: number;
  readonly mended: number;
  readonly rest: BedRest;
  /** A character's id, or anyone else's name. */
  readonly nurse?: { readonly character?: string; readonly name: string };
  /** Seconds without care, since the Storyteller was last asked about it. */
  readonly neglected: number;
}

export const layman: Caster = {
  proficiencies: [],
  pools: [],
  rituals: [],
  items: [],
  lifeSpent: 0,
  mended: 0,
  rest: "walking",
  neglected: 0,
};

export const poolOf = ({ pools }: Pick<Caster, "pools">, school: string): Pool | undefined => named(pools, school);

export const proficiencyPart = ({ proficiencies }: Pick<Caster, "proficiencies">, school: string): Part => ({
  label: proficiencyIn(school),
  value: scoreOf(proficiencies, proficiencyIn(school)),
});
