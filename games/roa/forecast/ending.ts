import { type Dice, roll } from "../../../src/dice/index.ts";
import { hasCondition } from "../../../src/kit/character.ts";
import type { Ending } from "../../../src/kit/rehearsal.ts";
import { PETRIFIED } from "../character/conditions.ts";
import { isDead, isDown } from "../character/health.ts";
import { bleedsWhenDown } from "../health/falling.ts";
import { SURVIVAL_DIE, survivalTarget } from "../rules/damage.ts";
import type { RoaCharacter } from "../sheet.ts";

function diesWhenTended(character: RoaCharacter, dice: Dice): boolean {
  const { wound, abilities } = character.sheet;
  if (wound && wound.kind !== "bleeding") return wound.kind === "fatal";
  return bleedsWhenDown(character) && roll(SURVIVAL_DIE, dice).total > survivalTarget(abilities.constitution).total;
}

/** Whoever is bleeding at the end gets first aid at once, whichever side has won. */
export function endingOf(cast: readonly RoaCharacter[], winner: Ending["winner"], rounds: number, dice: Dice): Ending {
  const fell = cast.filter((each) => isDown(each) || hasCondition(each, PETRIFIED));
  const died = fell.filter((each) => isDead(each) || (isDown(each) && diesWhenTended(each, dice)));
  return { winner, rounds, fell: fell.map(({ id }) => id), died: died.map(({ id }) => id) };
}
