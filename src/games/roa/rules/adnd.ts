import { AVERAGE_ABILITY } from "./abilities.ts";

/** An AD&D creature's figures, as far as the conversion needs them. */
export interface AdndFigures {
  readonly thac0: number;
  readonly armorClass: number;
  readonly hitDice: number;
  readonly hitDicePlus?: number;
  readonly dexterity?: number;
  readonly constitution?: number;
  readonly magicResistance?: number;
}

export interface ConvertedFigures {
  readonly skill: number;
  readonly armor: number;
  readonly health: number;
  readonly magicDefense?: number;
}

export function convertCreature(adnd: AdndFigures): ConvertedFigures {
  const { dexterity = AVERAGE_ABILITY, constitution = AVERAGE_ABILITY, hitDicePlus = 0, magicResistance = 0 } = adnd;
  return {
    skill: (20 - adnd.thac0) * 5 + dexterity,
    armor: 10 - adnd.armorClass,
    health: Math.floor(adnd.hitDice * 2) + hitDicePlus + constitution,
    ...(magicResistance > 0 && { magicDefense: 100 + magicResistance }),
  };
}
