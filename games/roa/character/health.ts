import { hasCondition } from "../../../src/kit/character.ts";
import { consciousness, type Consciousness } from "../rules/damage.ts";
import { OFF_BALANCE, PRONE, STUNNED } from "../rules/tactics.ts";
import type { RoaCharacter, Sheet } from "../sheet.ts";

export const fullHealth = (sheet: Sheet): number => sheet.fullHealth ?? sheet.abilities.constitution;

export const health = (sheet: Sheet): number => fullHealth(sheet) - sheet.damage;

export const consciousnessOf = (sheet: Sheet): Consciousness => consciousness(fullHealth(sheet), sheet.damage);

export const isDown = ({ sheet }: RoaCharacter): boolean => consciousnessOf(sheet) !== "conscious";

export const isDead = ({ sheet }: RoaCharacter): boolean => consciousnessOf(sheet) === "dead";

const BEDRIDDEN = "Bedridden";

export const isBedridden = (character: RoaCharacter): boolean => hasCondition(character, BEDRIDDEN);

/** Rest heals those who are up, and those who are down once first aid has saved them. */
export const canMend = (character: RoaCharacter): boolean =>
  !isDown(character) || character.sheet.wound?.kind === "tended";

export const ASLEEP = "Asleep";
export const SURPRISED = "Surprised";
export const SILENCED = "Silenced";
export const INVISIBLE = "Invisible";
export const FLED = "Fled";
export const UNRESISTING = "Unresisting";
export const BOUND = "Bound";

/** Why a character can neither act nor defend, in one word. */
export function helplessness(character: RoaCharacter): string | undefined {
  if (isDown(character)) return consciousnessOf(character.sheet);
  return [ASLEEP, STUNNED, BOUND, BEDRIDDEN].find((name) => hasCondition(character, name))?.toLowerCase();
}

/** Tied, but with nothing else the matter. */
export const isOnlyBound = (character: RoaCharacter): boolean =>
  helplessness(character) === "bound" && !isBedridden(character);

/** Ropes and a sickbed hold the body, and leave the mind to feel magic and to spend mana. */
export const isAware = (character: RoaCharacter): boolean =>
  [undefined, "bound", "bedridden"].includes(helplessness(character));

export const conditions = [
  { name: ASLEEP, effect: "Cannot act or defend, and is attacked at +40. A wound wakes them." },
  { name: STUNNED, effect: "Cannot act or defend, and is attacked at +40." },
  { name: BOUND, effect: "Cannot act or defend, and is attacked at +40. Can cast a spell with no gestures." },
  { name: BEDRIDDEN, effect: "Cannot act or defend, and is attacked at +40. The routine waits." },
  { name: PRONE, effect: "Attacks and defends at −20." },
  { name: OFF_BALANCE, effect: "Attacks and defends at −30." },
  { name: SURPRISED, effect: "Can only defend." },
  { name: SILENCED, effect: "Can cast no spell with an incantation." },
  { name: UNRESISTING, effect: "Lets every spell in, while awake." },
  { name: INVISIBLE, effect: "Is attacked at −40." },
  { name: FLED, effect: "Is out of the fight." },
];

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
