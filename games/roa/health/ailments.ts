import type { Note } from "../../../src/kit/card.ts";
import { castIn } from "../../../src/kit/cast.ts";
import { conditionOn, hasCondition, nameOf, whoSees } from "../../../src/kit/character.ts";
import { lookUp } from "../../../src/kit/keyed.ts";
import { phrase, sameName } from "../../../src/kit/phrase.ts";
import { DRAINED, HELD, SWALLOWED } from "../character/conditions.ts";
import { helplessness, isDown } from "../character/health.ts";
import { isOut } from "../combat/sides.ts";
import { endLasting } from "../magic/lasting/spells.ts";
import { effectsOfKind } from "../magic/types.ts";
import { EACH_DRAINING } from "../rules/combat.ts";
import type { RoaCharacter } from "../sheet.ts";
import { characterIn, type Turn, type World } from "../types.ts";
import { fallingOf, reviewWound } from "./falling.ts";

// Conditions that do more than stand on a sheet.

/** Ends a condition, and with it any spell that keeps it on. */
export function cure(turn: Turn, id: string, name: string): void {
  for (const lasting of characterIn(turn.world, id).sheet.lasting)
    if (effectsOfKind(lasting.spell, "condition").some(({ condition }) => sameName(condition, name)))
      endLasting(turn, id, lasting.id);
  if (hasCondition(characterIn(turn.world, id), name)) turn.endCondition(id, name);
}

export function drainLife(turn: Turn, id: string, levels: number): Note[] {
  const before = characterIn(turn.world, id);
  turn.change(id, { type: "set", fields: { drained: (before.sheet.drained ?? 0) + levels } });
  turn.setCondition(id, { name: DRAINED });
  reviewWound(turn, id, "blow");
  const text = phrase`${nameOf(before)} is drained of ${EACH_DRAINING.skill * levels} in each combat skill, and ${EACH_DRAINING.health * levels} of full health.`;
  return [{ text, audience: whoSees(before) }, ...fallingOf(turn, before)];
}

/** The sheet follows the condition, whoever has laid or lifted that. */
export function followDraining(turn: Turn, character: RoaCharacter): void {
  const { id, sheet } = character;
  if (hasCondition(character, DRAINED) === Boolean(sheet.drained)) return;
  turn.change(id, { type: "set", fields: { drained: sheet.drained ? 0 : 1 } });
  reviewWound(turn, id, "correction");
}

const GRIPS = [HELD, SWALLOWED];

/** Those who still struggle in a creature's grip, or in its belly. */
export const victimsOf = (world: World, { id, scene }: RoaCharacter): RoaCharacter[] =>
  castIn(world.characters, scene).filter(
    (each) => each.conditions.length > 0 && GRIPS.some((grip) => conditionOn(each, grip)?.by === id) && !isDown(each),
  );

/** A grip ends when its holder is out of the fight, and whoever has fallen is dropped. */
export function loosenGrips(turn: Turn, character: RoaCharacter): void {
  for (const grip of character.conditions.length > 0 ? GRIPS : []) {
    const by = conditionOn(character, grip)?.by;
    const holder = lookUp(turn.world.characters, by);
    const holds =
      holder?.scene === character.scene &&
      !isOut(holder) &&
      (grip === SWALLOWED || (!helplessness(holder) && !isDown(character)));
    if (by === undefined || holds) continue;
    cure(turn, character.id, grip);
    const title = `${character.name} is ${isDown(character) ? "let go" : "free"}`;
    turn.tell({ style: "notice", icon: "person", audience: whoSees(character), title });
  }
}
