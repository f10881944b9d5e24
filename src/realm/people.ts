import type { Lore, SettlementKind, Trade } from "../kit/realm/lore.ts";
import { YEAR } from "../kit/time.ts";
import type { Chance } from "./chance.ts";
import type { Person, Settlement } from "./county.ts";
import type { Voice } from "./voice.ts";

export interface Makings {
  readonly lore: Lore;
  readonly chance: Chance;
  readonly voice: Voice;
}

export const personName = (voice: Voice): string => `${voice.any("name.given")} ${voice.any("name.family")}`;

/** Skill comes with the years, and the best go where there are most people. */
export function personOf(
  { chance, voice }: Makings,
  trade: Trade,
  home: Settlement,
  id: string,
  time: number,
  age = chance.between(24, 68),
): Person {
  const standing =
    home.kind === "town" || home.kind === "tower" ? 20 : home.kind === "castle" || home.kind === "abbey" ? 10 : 0;
  const skills = chance
    .shuffled(trade.teaches)
    .slice(0, 2)
    .map((skill) => [skill, 45 + standing + Math.floor(age / 3) + chance.between(0, 20)] as const);
  return {
    id,
    name: personName(voice),
    trade: trade.name,
    home: home.id,
    born: time - age * YEAR,
    skills: Object.fromEntries(skills),
    want: voice.must(trade.wants),
  };
}

/** Those in each who are worth knowing. */
const NOTABLES: Readonly<Record<SettlementKind, number>> = {
  town: 10,
  castle: 5,
  village: 4,
  manor: 3,
  abbey: 3,
  tower: 1,
};

/** `magic` is how many wizards and priests with answered prayers the county can keep. */
export function peopleOf(
  makings: Makings,
  settlements: readonly Settlement[],
  magic: { wizard: number; priest: number },
  time: number,
): Person[] {
  const left = { ...magic };
  const towersFirst = settlements.toSorted((a, b) => Number(b.kind === "tower") - Number(a.kind === "tower"));
  return towersFirst.flatMap((home) => {
    const trades = makings.chance
      .shuffled(makings.lore.trades.filter(({ found }) => found.includes(home.kind)))
      .sort((a, b) => Number(b.always) - Number(a.always));
    const chosen: Trade[] = [];
    for (const trade of trades) {
      if ((chosen.length >= NOTABLES[home.kind] && !trade.always) || (trade.magic && left[trade.magic]-- <= 0))
        continue;
      chosen.push(trade);
    }
    return chosen.map((trade, at) => personOf(makings, trade, home, `${home.id}p${at + 1}`, time));
  });
}
