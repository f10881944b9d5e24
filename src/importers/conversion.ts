import type { ConvertedMap } from "./maps/converted.ts";

/** What the text said, or null where it did not. */
export interface AdndStatistics {
  readonly armorClass: number | null;
  readonly hitDice: number | null;
  readonly hitDicePlus: number;
  readonly thac0: number | null;
  readonly attacks: number | null;
  /** Dice notation, one entry an attack. Empty where the text gives none, as in "by weapon". */
  readonly damage: readonly string[];
}

/** A creature in the terms of Realms of Adventure. */
export interface ConvertedCreature {
  readonly name: string;
  readonly skill: number;
  readonly armor: number;
  readonly health: number;
  readonly magicDefense?: number;
  readonly adnd: AdndStatistics;
  /** Routine derivations, alternatives, and whatever has no number, such as special attacks. */
  readonly notes: readonly string[];
}

export interface Conversion {
  readonly creatures: readonly ConvertedCreature[];
  readonly spells: readonly never[];
  readonly maps: readonly ConvertedMap[];
  /** What could not be read, or had to be guessed. */
  readonly warnings: readonly string[];
}
