export const abilities = ["strength", "dexterity", "constitution", "appearance", "power"] as const;

export type Ability = (typeof abilities)[number];

export type Abilities = Readonly<Record<Ability, number>>;

export const AVERAGE_ABILITY = 10;

export const averageAbilities: Abilities = {
  strength: AVERAGE_ABILITY,
  dexterity: AVERAGE_ABILITY,
  constitution: AVERAGE_ABILITY,
  appearance: AVERAGE_ABILITY,
  power: AVERAGE_ABILITY,
};

export type RuleSet = "standard" | "quick-start";

/** An ability check succeeds when these dice show the ability or less. */
export const checkDice = (rules: RuleSet): string => (rules === "quick-start" ? "3D6" : "1D20");

export const damageAdjustment = (strength: number): number => strength - AVERAGE_ABILITY;

/** In pounds. */
export const benchPress = (strength: number): number => strength ** 2;

export const thrownRange = (strength: number, range: number): number => Math.floor((strength * range) / 10);

/** A bow loses range in weak hands, and gains it only if it was built for strong ones. */
export const bowRange = (strength: number, range: number, builtFor = AVERAGE_ABILITY): number =>
  thrownRange(Math.min(strength, builtFor), range);

export const luck = (highestMagicOrMeleeSkill: number): number =>
  Math.max(0, Math.floor(highestMagicOrMeleeSkill / 10));
