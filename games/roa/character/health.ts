import { hasCondition } from "../../../src/kit/character.ts";
import { EACH_DRAINING } from "../rules/combat.ts";
import { consciousness, type Consciousness } from "../rules/damage.ts";
import { STUNNED } from "../rules/tactics.ts";
import type { RoaCharacter, Sheet } from "../sheet.ts";
import { ASLEEP, BEDRIDDEN, BOUND, DISEASED, PARALYSED, PETRIFIED } from "./conditions.ts";

export function fullHealth({ fullHealth: own, abilities, drained }: Sheet): number {
  const full = own ?? abilities.constitution;
  return drained ? Math.max(1, full - drained * EACH_DRAINING.health) : full;
}

export const health = (sheet: Sheet): number => fullHealth(sheet) - sheet.damage;

export const consciousnessOf = (sheet: Sheet): Consciousness => consciousness(fullHealth(sheet), sheet.damage);

export const isDown = ({ sheet }: RoaCharacter): boolean => consciousnessOf(sheet) !== "conscious";

export const isDead = ({ sheet }: RoaCharacter): boolean => consciousnessOf(sheet) === "dead";

export const isBedridden = (character: RoaCharacter): boolean => hasCondition(character, BEDRIDDEN);

/** Rest heals those who are up, and those who are down once first aid has saved them. */
export const canMend = (character: RoaCharacter): boolean =>
  !hasCondition(character, DISEASED) && (!isDown(character) || character.sheet.wound?.kind === "tended");

/** Why a character can neither act nor defend, in one word. */
export function helplessness(character: RoaCharacter): string | undefined {
  if (isDown(character)) return consciousnessOf(character.sheet);
  if (character.conditions.length === 0) return undefined;
  return [PETRIFIED, PARALYSED, ASLEEP, STUNNED, BOUND, BEDRIDDEN]
    .find((name) => hasCondition(character, name))
    ?.toLowerCase();
}

/** Tied, but with nothing else the matter. */
export const isOnlyBound = (character: RoaCharacter): boolean =>
  helplessness(character) === "bound" && !isBedridden(character);

/** Ropes and a sickbed hold the body, and leave the mind to feel magic and to spend mana. */
export const isAware = (character: RoaCharacter): boolean =>
  [undefined, "bound", "bedridden", "paralysed"].includes(helplessness(character));

/** What anyone can tell by looking. */
export function statusOf(sheet: Sheet): string {
  const state = consciousnessOf(sheet);
  if (state === "unconscious" && sheet.wound?.kind === "bleeding") return "bleeding";
  if (state === "unconscious" && sheet.wound?.kind === "fatal") return "dying";
  if (state === "unconscious" && !sheet.wound) return "out";
  if (state !== "conscious") return state;
  if (sheet.damage === 0) return "unhurt";
  return 2 * sheet.damage < fullHealth(sheet) ? "hurt" : "badly hurt";
}
