import { type Abilities, type Ability, AVERAGE_ABILITY } from "./abilities.ts";

export const trainable = ["strength", "dexterity", "constitution"] as const;

export type Trainable = (typeof trainable)[number];

export const trainedMaximum = (geneticAdvantage: number): number => 15 + geneticAdvantage;

export const trainingDays = (to: number, geneticAdvantage: number): number => Math.max(1, to - geneticAdvantage) * 10;

export const trainingMinutes = (to: number): number => 30 * Math.max(1, to - AVERAGE_ABILITY);

/** What the points gained by training bring with them, in all. */
export const sideGains = ({ strength, constitution }: Readonly<Record<Trainable, number>>): Abilities => ({
  strength: Math.floor(constitution / 3),
  dexterity: Math.floor(constitution / 3),
  constitution: Math.floor(strength / 2),
  appearance: Math.floor(Math.min(strength, constitution) / 3),
  power: 0,
});

export const isTrainable = (ability: Ability): ability is Trainable => trainable.some((each) => each === ability);
