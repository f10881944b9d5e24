import { luck } from "../rules/abilities.ts";
import { meleeSkill } from "../rules/combat.ts";
import { magicSkills } from "../rules/magic.ts";
import type { RoaCharacter } from "../sheet.ts";
import { armFrom, meleeArms, meleeParts } from "./fighting.ts";
import { holding, isForMelee, weaponsOf } from "./gear.ts";
import { rating } from "./skills.ts";

/** From the best magic skill, or the best melee skill with any weapon carried. Only heroes have any. */
export function fullLuck(character: RoaCharacter): number {
  if (!character.sheet.hero) return 0;
  const ways = [
    meleeParts(character, meleeArms(character)),
    ...weaponsOf(character)
      .filter(isForMelee)
      .map((weapon) => meleeParts(holding(character, weapon), [armFrom(weapon)])),
  ];
  const melee = ways.map((parts) => meleeSkill(parts.map(({ value }) => value)));
  return luck(Math.max(...melee, ...magicSkills.map((skill) => rating(character.sheet, skill))));
}

export const luckLeft = (character: RoaCharacter): number =>
  Math.max(0, fullLuck(character) - character.sheet.luckSpent);
