import type { Belonging, Character } from "../../src/kit/character.ts";
import type { GearTraits } from "./content-schema.ts";
import type { Routine } from "./downtime/routine.ts";
import { type MagicSheet, type MagicTraits, noMagic } from "./magic/types.ts";
import type { CreatureSheet } from "./powers/schema.ts";
import type { Abilities, Ability } from "./rules/abilities.ts";
import type { Trainable } from "./rules/training.ts";

export const MOST_SKILLS = 200;

export interface Skill {
  readonly name: string;
  readonly experience: number;
  readonly learning: number;
  /** Magic skills and a creature's fighting have none. */
  readonly ability?: Ability;
  /** The part of a typed rating that no amount of experience gives exactly. */
  readonly adjustment: number;
  readonly combat?: boolean;
  /** The skills that it stands in for, at −20 and at −40. */
  readonly related?: readonly string[];
  readonly similar?: readonly string[];
}

/** How someone at 0 health or less is faring. An unnamed foe who is simply out has none. */
export type Wound =
  | { readonly kind: "bleeding"; readonly next: number }
  | { readonly kind: "tended" }
  | { readonly kind: "fatal"; readonly dies: number };

type PerTrainable = Readonly<Record<Trainable, number>>;

export interface Sheet extends MagicSheet, CreatureSheet {
  /** Fights all out unless told otherwise, has as many attacks as it needs, and uses one skill for all of them. */
  readonly monster: boolean;
  /** One of a crowd: it neither bleeds nor learns. */
  readonly unnamed: boolean;
  /** Has luck, where the campaign uses it. */
  readonly hero: boolean;
  readonly luckSpent: number;
  readonly abilities: Abilities;
  /** Sets how fast experience comes. */
  readonly intelligence: number;
  readonly genetic: PerTrainable;
  /** Days towards each ability's next point, and the points gained so far. */
  readonly training: { readonly days: PerTrainable; readonly gained: PerTrainable };
  /** Where it is not simply Constitution. */
  readonly fullHealth?: number;
  readonly damage: number;
  /** How many times they have been drained. */
  readonly drained?: number;
  readonly wound?: Wound;
  /** Hide or scales, apart from anything worn. */
  readonly armor: number;
  readonly skills: readonly Skill[];
  /** Ways of working that no amount of skill teaches by itself. */
  readonly techniques: readonly string[];
  readonly routine: Routine;
  /** Seconds of rest towards the next point of health, and of sleep towards full mana. */
  readonly banked: { readonly rest: number; readonly sleep: number };
}

export type Traits = GearTraits & MagicTraits;

export type Gear = Belonging<Traits>;

export type RoaCharacter = Character<Sheet, Traits>;

const none = { strength: 0, dexterity: 0, constitution: 0 };

export const blankSheet = (abilities: Abilities): Sheet => ({
  monster: false,
  unnamed: false,
  hero: false,
  luckSpent: 0,
  abilities,
  intelligence: 10,
  genetic: none,
  training: { days: none, gained: none },
  techniques: [],
  routine: { activities: [], restsWhenHurt: true },
  damage: 0,
  armor: 0,
  skills: [],
  ...noMagic,
  banked: { rest: 0, sleep: 0 },
});
