import { hasCondition } from "../../../src/kit/character.ts";
import { lookUp } from "../../../src/kit/keyed.ts";
import { sameName } from "../../../src/kit/phrase.ts";
import { refusal, type Refusal } from "../../../src/kit/refusal.ts";
import { CONTROLLED, FLED, FRIGHTENED, POLYMORPHED, SURPRISED, YIELDED } from "../character/conditions.ts";
import { isBow, isForThrowing, rangeOf, weaponsOf, whyNotLoose } from "../character/gear.ts";
import { isOnlyBound } from "../character/health.ts";
import { whyNotAct } from "../character/magic.ts";
import { whyNotTend } from "../health/dying.ts";
import { aim, castingFor } from "../magic/casting/begin.ts";
import { whyNotSpeak } from "../magic/casting/chance.ts";
import type { SpellCast } from "../magic/types.ts";
import { whyNotUse } from "../powers/spending.ts";
import type { RoaCharacter } from "../sheet.ts";
import type { Fight } from "../state.ts";
import type { World } from "../types.ts";
import { isWalledOff, yardsBetween } from "./distances.ts";
import { whyNotHelp } from "./helping.ts";

import type { Order } from "./order.ts";

/** Why someone can give no order this round, or none of one kind. */
export function whyNoOrder(character: RoaCharacter, kind?: Order["kind"]): Refusal | undefined {
  if (hasCondition(character, FLED)) return refusal("fled", `${character.name} has fled.`);
  if (hasCondition(character, YIELDED)) return refusal("yielded", `${character.name} has yielded.`);
  if (hasCondition(character, SURPRISED))
    return refusal("surprised", `${character.name} is surprised, and can only defend.`);
  // The spell says whether it needs hands.
  return kind === "cast" && isOnlyBound(character) ? undefined : whyNotAct(character);
}

/** Why a player has no say in what their character does. The Storyteller still has. */
export function whyCompelled(character: RoaCharacter): Refusal | undefined {
  if (hasCondition(character, CONTROLLED))
    return refusal("controlled", `${character.name} is controlled, and does another’s will.`);
  return hasCondition(character, FRIGHTENED)
    ? refusal("frightened", `${character.name} is frightened, and can only flee.`)
    : undefined;
}

/** Why someone has nothing left of this round. */
export function whyNotAgain({ state }: World, { id, name, scene }: RoaCharacter): Refusal | undefined {
  const fight = state.fights[scene];
  const given = fight?.orders[id];
  return given?.order.done && given.round === fight?.round
    ? refusal("acted", `${name} has done their deed for this round.`)
    : undefined;
}

/** Whether the character has what the order takes. Its target is another matter. */
export function whyNotOrder(world: World, character: RoaCharacter, order: Order): Refusal | undefined {
  if (order.kind === "wait") return undefined;
  const unable = whyNoOrder(character, order.kind);
  if (unable) return unable;
  if (order.kind === "tend") {
    const patient = lookUp(world.characters, order.target);
    return patient ? whyNotTend(patient) : refusal("no-target", "First aid needs a patient.");
  }
  if (order.kind === "help") return whyNotHelp(character, lookUp(world.characters, order.target));
  if (order.kind === "power") return whyNotUse(world, character, order.power);
  if (order.kind === "move" && !order.to) return refusal("no-target", "A move needs a square of the map to go to.");
  if (order.kind === "cast") {
    if (order.chant === "days") return refusal("too-slow", "A fight is no place for a chant of days.");
    const held = readiedBy(world.state.fights[character.scene], character, order);
    const casting = held ? aim(world, character, held.spell, order) : castingFor(world, character, order);
    return "code" in casting ? casting : undefined;
  }
  if (order.kind !== "throw" && order.kind !== "shoot") return undefined;
  const weapon = weaponsOf(character)
    .filter(order.kind === "throw" ? isForThrowing : isBow)
    .find(({ id }) => id === order.weapon);
  if (!weapon) return refusal("no-weapon", `${character.name} has no such weapon to ${order.kind}.`);
  if (hasCondition(character, POLYMORPHED)) return refusal("polymorphed", `${character.name} has no hands for that.`);
  const { target } = order;
  if (target !== undefined && isWalledOff(world, character, target))
    return refusal("walled-off", `A wall stands between ${character.name} and that target.`);
  const range = rangeOf(character, weapon) ?? Infinity;
  if (((target === undefined ? undefined : yardsBetween(world, character, target)) ?? order.distance ?? 0) > range)
    return refusal("out-of-range", `${character.name}’s ${weapon.name.toLowerCase()} reaches only ${range} yards.`);
  return whyNotLoose(character, weapon);
}

/** The spell that they hold readied, if this order is for it. */
function readiedBy(fight: Fight | undefined, { id }: RoaCharacter, { kind, spell = "" }: Order): SpellCast | undefined {
  const begun = fight?.castings[id];
  return begun?.awaits && kind === "cast" && sameName(begun.casting.spell.name, spell) ? begun.casting : undefined;
}

/** A new order, silence or a knock on the head breaks off a spell that takes several rounds. */
export function isStillCasting(fight: Fight, caster: RoaCharacter): boolean {
  const [begun, given] = [fight.castings[caster.id], fight.orders[caster.id]];
  return (
    begun !== undefined &&
    (given?.round !== fight.round || readiedBy(fight, caster, given.order) !== undefined) &&
    !whyCompelled(caster) &&
    !whyNoOrder(caster, "cast") &&
    !whyNotSpeak(caster, begun.casting.spell)
  );
}
