import { sumBy } from "../../../src/kit/arithmetic.ts";
import { GOLD, SILVER } from "../../../src/kit/money.ts";
import { AVERAGE_ABILITY } from "./abilities.ts";
import { experienceFor, learnedRating } from "./experience.ts";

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

/** A skill's `learning` adjustment scales what was trained, and leaves Dexterity alone. */
export function combatSkill(thac0: number, dexterity: number, learning = 1): number {
  const trained = (20 - thac0) * 5;
  return (learning === 1 ? trained : learnedRating(experienceFor(trained), learning)) + dexterity;
}

export const thac0For = (skill: number, dexterity: number, learning = 1): number =>
  20 - Math.round((skill - dexterity) / learning / 5);

export function convertCreature(adnd: AdndFigures): ConvertedFigures {
  const { dexterity = AVERAGE_ABILITY, constitution = AVERAGE_ABILITY, hitDicePlus = 0, magicResistance = 0 } = adnd;
  return {
    skill: combatSkill(adnd.thac0, dexterity),
    armor: 10 - adnd.armorClass,
    health: Math.floor(adnd.hitDice * 2) + hitDicePlus + constitution,
    ...(magicResistance > 0 && { magicDefense: 100 + magicResistance }),
  };
}

export const adndCoins = ["pp", "gp", "ep", "sp", "cp"] as const;

export type AdndCoin = (typeof adndCoins)[number];

export type AdndCoins = Partial<Record<AdndCoin, number>>;

const IN_COPPER: Readonly<Record<AdndCoin, number>> = { pp: GOLD / 2, gp: SILVER, ep: SILVER / 2, sp: 1, cp: 0.1 };

/** What is left under one copper is dropped. */
export const copperFromAdnd = (coins: AdndCoins): number =>
  Math.floor(sumBy(adndCoins, (coin) => (coins[coin] ?? 0) * (10 * IN_COPPER[coin])) / 10);

export const copperToAdnd = (copper: number) => ({ gp: Math.floor(copper / SILVER), sp: copper % SILVER });
