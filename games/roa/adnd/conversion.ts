import type { GearEntry } from "../content-schema.ts";
import type { Spell } from "../magic/spell.ts";
import type { Build, CreaturePower } from "../powers/schema.ts";
import type { Abilities, Ability } from "../rules/abilities.ts";
import type { AdndCaster } from "../rules/adnd-magic.ts";
import type { Branch } from "../rules/magic.ts";

/** The words that a converted value came from, and why it is in doubt, if it is. */
export interface Source {
  readonly text: string;
  readonly guess?: string;
}

export type Sources<Value extends string> = Readonly<Record<Value, Source>>;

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

export interface ConvertedPower {
  readonly name: string;
  /** The table applies it. Otherwise it is a note for the Storyteller. */
  readonly automatic: boolean;
  /** The power in the format of the game's packs. Its text is the words that it came from. */
  readonly entry: CreaturePower;
}

/** A creature in the terms of Realms of Adventure. */
export interface ConvertedCreature extends Build {
  readonly name: string;
  readonly skill: number;
  readonly armor: number;
  readonly health: number;
  readonly magicDefense?: number;
  readonly adnd: AdndStatistics;
  /** Those of one round. */
  readonly attacks: readonly { readonly name: string; readonly damage: string }[];
  readonly powers: readonly ConvertedPower[];
  /** What a bestiary says of it. */
  readonly description: string;
  /** Routine derivations, alternatives, and whatever has no number, such as special attacks. */
  readonly notes: readonly string[];
  readonly abilities: Partial<Abilities>;
  readonly sources: Sources<"name" | "skill" | "armor" | "health" | "attacks" | "magicDefense" | "build" | "powers">;
}

/** The text's own words, or null where it has none. */
export interface AdndSpell {
  readonly schools: readonly string[];
  readonly components: readonly string[];
  readonly castingTime: string | null;
  readonly range: string | null;
  readonly duration: string | null;
  readonly areaOfEffect: string | null;
  readonly savingThrow: string | null;
}

export interface ConvertedSpell {
  readonly name: string;
  readonly level: number;
  readonly branches: readonly Branch[];
  readonly adnd: AdndSpell;
  /** The spell in the format of the game's packs. */
  readonly entry: Spell;
  /** For a priest's spell, the level of a wizard's version. */
  readonly wizardLevel?: number;
  readonly notes: readonly string[];
  readonly sources: Sources<
    | "name"
    | "level"
    | "branches"
    | "range"
    | "duration"
    | "castingRounds"
    | "components"
    | "targets"
    | "resistible"
    | "effects"
  >;
}

export interface ConvertedCharacter {
  readonly name: string;
  readonly calling: string;
  readonly abilities: Abilities;
  readonly thac0: number;
  readonly armor: number;
  readonly health: number;
  /** The skill in each branch that is open to that kind of caster. */
  readonly magic: Partial<Record<AdndCaster, number>>;
  readonly usesShield: boolean;
  /** In copper. */
  readonly purse: number;
  /** Weapon proficiencies, gear and spells, as the text names them. */
  readonly weapons: readonly string[];
  readonly gear: readonly string[];
  readonly spells: readonly string[];
  /** All that the text says of the character. */
  readonly text: string;
  readonly sources: Sources<"name" | "calling" | Ability | "skills" | "armor" | "health" | "purse">;
}

export interface Valuable {
  readonly name: string;
  readonly quantity: number;
  /** Of each, in copper. */
  readonly price: number;
  readonly source: Source;
}

/** The coins and priced things that one paragraph names. */
export interface ConvertedTreasure {
  /** In copper. */
  readonly purse: number;
  readonly valuables: readonly Valuable[];
  readonly text: string;
  readonly sources: Sources<"purse">;
}

export interface ConvertedItem {
  readonly name: string;
  readonly text: string;
  /** The item in the format of the game's packs. */
  readonly entry: GearEntry;
  readonly sources: Sources<"name" | "magic">;
}

export interface AdndConversion {
  readonly creatures: readonly ConvertedCreature[];

  readonly spells: readonly ConvertedSpell[];
  readonly items: readonly ConvertedItem[];
  readonly characters: readonly ConvertedCharacter[];
  readonly treasure: readonly ConvertedTreasure[];
  /** What could not be read, or had to be guessed. */
  readonly warnings: readonly string[];
}
