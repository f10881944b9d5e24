import { conditionOn, hasCondition } from "../../../src/kit/character.ts";
import { ASLEEP, CHARMED, FRIGHTENED, POLYMORPHED } from "../character/conditions.ts";
import { type Armament, isBow, isForMelee, weaponsOf, whyNotLoose } from "../character/gear.ts";
import { helplessness } from "../character/health.ts";
import { inUse } from "../character/powers.ts";
import { steadily } from "../character/steady.ts";
import { marksFor } from "../powers/aiming.ts";
import { isAloft, powersOf } from "../powers/nature.ts";
import { whyNotUse } from "../powers/spending.ts";
import { PRONE } from "../rules/tactics.ts";
import { ruling } from "../rulings.ts";
import type { RoaCharacter } from "../sheet.ts";
import type { Fight } from "../state.ts";
import { castOf, type World } from "../types.ts";
import { yardsBetween } from "./distances.ts";
import { bandOf } from "./morale.ts";
import { isAttack, type Order } from "./order.ts";
import { isStillCasting, whyCompelled, whyNoOrder, whyNotOrder } from "./orders.ts";
import { enemiesOf, isOut, sideOf } from "./sides.ts";
import { bestMark, spellOrder } from "./spell-choice.ts";

// What each fighter means to do this round, before the ground has its say.

const WAIT: Order = { kind: "wait" };

const isMount = ({ follower, keep }: RoaCharacter) => follower === true && keep !== undefined;

/** A missile weapon that is in hand and can be loosed. */
export const bowInHand = (character: RoaCharacter): Armament | undefined =>
  hasCondition(character, POLYMORPHED)
    ? undefined
    : weaponsOf(character).find((weapon) => inUse(weapon) && isBow(weapon) && !whyNotLoose(character, weapon));

const byWeapon = steadily((character, kept: boolean): Order => {
  const held = weaponsOf(character).filter(inUse);
  const bow = bowInHand(character);
  // A monster has all its weapons in hand at once, and leads with the first.
  if (bow && (character.sheet.monster ? bow === held[0] : !held.some(isForMelee)))
    return { kind: "shoot", weapon: bow.id };
  // A mount or a mule fights only when it is told to.
  if (character.sheet.monster) return { kind: kept ? "defend" : "all-out" };
  return { kind: held.some(isForMelee) ? "melee" : "defend" };
});

const isAtHand = (world: World, character: RoaCharacter, other: RoaCharacter) =>
  (yardsBetween(world, character, other.id) ?? 0) <= ruling(world, "Step") && !isAloft(other);

/** One whose bite carries a power opens with a spell, and casts no more while there is someone to bite. */
function bySpell(world: World, caster: RoaCharacter): Order | undefined {
  if (caster.side !== "foe" || caster.sheet.spells.length === 0) return undefined;
  const bites =
    powersOf(caster, "hit", "wound").length > 0 &&
    world.state.fights[caster.scene]?.round !== 1 &&
    enemiesOf(world, caster).some((each) => isAtHand(world, caster, each));
  return bites ? undefined : spellOrder(world, caster);
}

/** An area is worth using whenever it can be. A missile is for those who are out of reach. */
function byPower(world: World, user: RoaCharacter): Order | undefined {
  for (const power of powersOf(user, "action")) {
    if (
      whyNotUse(world, user, power.name) ??
      power.effects.every(({ kind }) => ["narrate", "heal", "cure"].includes(kind))
    )
      continue;
    const marks = marksFor(world, user, power).filter((each) => !helplessness(each));
    const isMissile = !power.area && power.effects.every(({ kind }) => kind === "harm");
    if (isMissile && marks.some((each) => isAtHand(world, user, each)) && weaponsOf(user).length > 0) continue;
    const mark = power.area ? bestMark(world, user, power.area, marks) : marks[0];
    if (mark) return { kind: "power", power: power.name, target: mark.id };
  }
  return undefined;
}

/** While a band is strong enough to spare one, the last of it wakes its sleepers. */
function byWaking(world: World, character: RoaCharacter): Order | undefined {
  const cast = castOf(world, character.scene);
  if (!cast.some((each) => hasCondition(each, ASLEEP))) return undefined;
  const band = cast.filter(
    (each) => each.side === character.side && !each.hidden && !isOut(each) && bandOf(each) === bandOf(character),
  );
  const awake = band.filter((each) => !helplessness(each));
  const sleeper =
    awake.length >= 3 && awake.at(-1) === character ? band.findLast((each) => hasCondition(each, ASLEEP)) : undefined;
  return sleeper && { kind: "help", target: sleeper.id };
}

/** What someone does who has been told nothing. */
function instinct(world: World, character: RoaCharacter, inFight: boolean): Order {
  const lurks = character.hidden && !character.unnoticed;
  if (
    whyNoOrder(character) ??
    (lurks || !inFight || sideOf(world, character) === "bystander" || hasCondition(character, CHARMED))
  )
    return WAIT;
  if (hasCondition(character, FRIGHTENED)) return { kind: "flee" };
  const { sheet, side } = character;
  const prone = side === "foe" && conditionOn(character, PRONE);
  if (prone && prone.until === undefined) return { kind: "help", target: character.id };
  // A magic user does not run at the enemy unasked.
  if (
    side === "party" &&
    sheet.spells.length > 0 &&
    !sheet.monster &&
    (world.ground().terrain ?? world.state.fights[character.scene]?.line)
  )
    return { ...byWeapon(character, false), hold: true };
  if (side === "party" && !sheet.powers) return byWeapon(character, isMount(character));
  return (
    byPower(world, character) ??
    bySpell(world, character) ??
    (side === "foe" ? byWaking(world, character) : undefined) ??
    byWeapon(character, isMount(character))
  );
}

const FOR_ONE_ROUND: readonly Order["kind"][] = ["cast", "power", "move", "other"];

/** An order carries over while it can still be done. Whoever has gone to a square, or as near as they can, stays there. */
export function standingOrder(world: World, fight: Fight, character: RoaCharacter, inFight = true): Order {
  const given = fight.orders[character.id];
  if (isStillCasting(fight, character)) {
    const { casting } = fight.castings[character.id] ?? {};
    return given?.order.kind === "cast" && given.order.spell === casting?.spell.name
      ? given.order
      : { kind: "cast", spell: casting?.spell.name, targets: casting && [...casting.targets] };
  }
  if (!given) return instinct(world, character, inFight);
  if (given.round === fight.round && !whyNotOrder(world, character, given.order)) return given.order;
  const goesOn = fight.underWay?.includes(character.id) === true;
  const order = given.order.to && !goesOn ? { ...given.order, to: undefined } : given.order;
  const stowed = order.kind === "shoot" && !character.belongings.some(({ id, ready }) => ready && id === order.weapon);
  const lapsed =
    (FOR_ONE_ROUND.includes(order.kind) && !goesOn) ||
    stowed ||
    whyCompelled(character) !== undefined ||
    hasCondition(character, CHARMED);
  // An archer whose mark has gone behind a wall finds another.
  if (lapsed || whyNotOrder(world, character, isAttack(order) ? { ...order, target: undefined } : order))
    return order.hold ? { ...instinct(world, character, inFight), hold: true } : instinct(world, character, inFight);
  return order;
}
