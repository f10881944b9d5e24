import { castIn } from "../../../src/kit/cast.ts";
import { hasCondition } from "../../../src/kit/character.ts";
import { type Keyed, lookUp } from "../../../src/kit/keyed.ts";
import { refusal, type Refusal } from "../../../src/kit/refusal.ts";
import { isBow, isForMelee, isForThrowing, rangeOf, weaponsOf, whyNotLoose } from "../character/gear.ts";
import { FLED, isDead, isDown, isOnlyBound, SURPRISED } from "../character/health.ts";
import { whyNotAct } from "../character/magic.ts";
import { inUse } from "../character/powers.ts";
import { whyNotTend } from "../health/dying.ts";
import { castingFor } from "../magic/casting/begin.ts";
import { whyNotSpeak } from "../magic/casting/chance.ts";
import { NOBODY, targetsOf } from "../rules/pairing.ts";
import type { RoaCharacter } from "../sheet.ts";
import type { Fight } from "../state.ts";
import type { World } from "../types.ts";
import { combatantOf } from "./exchanges.ts";
import { isAttack, type Order } from "./order.ts";

export const castOf = (world: World, scene: string): readonly RoaCharacter[] => castIn(world.characters, scene);

/** Why someone can give no order this round, or none of one kind. */
export function whyNoOrder(character: RoaCharacter, kind?: Order["kind"]): Refusal | undefined {
  if (hasCondition(character, FLED)) return refusal("fled", `${character.name} has fled.`);
  if (hasCondition(character, SURPRISED))
    return refusal("surprised", `${character.name} is surprised, and can only defend.`);
  // The spell says whether it needs hands.
  return kind === "cast" && isOnlyBound(character) ? undefined : whyNotAct(character);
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
  if (order.kind === "cast") {
    if (order.chant === "days") return refusal("too-slow", "A fight is no place for a chant of days.");
    const casting = castingFor(world, character, order);
    return "code" in casting ? casting : undefined;
  }
  if (order.kind !== "throw" && order.kind !== "shoot") return undefined;
  const weapon = weaponsOf(character)
    .filter(order.kind === "throw" ? isForThrowing : isBow)
    .find(({ id }) => id === order.weapon);
  if (!weapon) return refusal("no-weapon", `${character.name} has no such weapon to ${order.kind}.`);
  if (world.walledOff(character.id, order.target))
    return refusal("walled-off", `A wall stands between ${character.name} and that target.`);
  const range = rangeOf(character, weapon) ?? Infinity;
  if ((world.distance(character.id, order.target) ?? order.distance ?? 0) > range)
    return refusal("out-of-range", `${character.name}’s ${weapon.name.toLowerCase()} reaches only ${range} yards.`);
  return whyNotLoose(character, weapon);
}

/** What someone does who has been told nothing. */
function instinct(character: RoaCharacter): Order {
  if (whyNoOrder(character) || character.hidden || character.side === "bystander") return { kind: "wait" };
  const held = weaponsOf(character).filter(inUse);
  const bow = held.find((weapon) => isBow(weapon) && !whyNotLoose(character, weapon));
  // A monster has all its weapons in hand at once, and leads with the first.
  if (bow && (character.sheet.monster ? bow === held[0] : !held.some(isForMelee)))
    return { kind: "shoot", weapon: bow.id };
  // A mount or a mule fights only when it is told to.
  if (character.sheet.monster && character.follower && character.keep) return { kind: "defend" };
  if (character.sheet.monster) return { kind: "all-out" };
  return { kind: held.some(isForMelee) ? "melee" : "defend" };
}

/** A new order, silence or a knock on the head breaks off a spell that takes several rounds. */
export function isStillCasting({ castings, orders, round }: Fight, caster: RoaCharacter): boolean {
  const begun = castings[caster.id];
  return (
    begun !== undefined &&
    orders[caster.id]?.round !== round &&
    !whyNoOrder(caster, "cast") &&
    !whyNotSpeak(caster, begun.casting.spell)
  );
}

/** An order carries over while it can still be done. A spell or a deed of one's own is for one round. */
export function standingOrder(world: World, fight: Fight, character: RoaCharacter): Order {
  const given = fight.orders[character.id];
  if (!given) return instinct(character);
  const { order, round } = given;
  if (isStillCasting(fight, character)) return order;
  const lapsed = round < fight.round && (order.kind === "cast" || order.kind === "other");
  const stowed = order.kind === "shoot" && !character.belongings.some(({ id, ready }) => ready && id === order.weapon);
  return lapsed || stowed || whyNotOrder(world, character, order) ? instinct(character) : order;
}

/** For each attacker, the place in the cast of the target that they were given, or else of last round's. */
export function keptTargets(fight: Fight, cast: readonly RoaCharacter[], orders: readonly Order[]): number[] {
  const placeOf = (id: string | undefined, evenDown: boolean) =>
    cast.findIndex(
      (each) => each.id === id && !each.hidden && !hasCondition(each, FLED) && !(evenDown ? isDead : isDown)(each),
    );
  return cast.map(({ id }, index) => {
    const order = orders[index];
    if (!order || !isAttack(order)) return NOBODY;
    // A blow at someone who is down has to be meant anew each round.
    const given = placeOf(order.target, fight.orders[id]?.round === fight.round);
    return given === NOBODY ? placeOf(fight.engaged[id], false) : given;
  });
}

/** On a map, a missile's distance is measured, and one that cannot reach is held. */
function aimedAt(world: World, character: RoaCharacter, order: Order, target: string | undefined): Order {
  const distance = order.kind === "throw" || order.kind === "shoot" ? world.distance(character.id, target) : undefined;
  const aimed = { ...order, target, ...(distance !== undefined && { distance }) };
  return target === undefined || (distance !== undefined && whyNotOrder(world, character, aimed))
    ? { kind: "wait" }
    : aimed;
}

/** Everyone's order for this round, each attack with a target. */
export function ordersFor(world: World, scene: string, fight: Fight): Keyed<Order> {
  const cast = castOf(world, scene);
  const fighters = cast.map((character) => ({ character, order: standingOrder(world, fight, character) }));
  const targets = targetsOf(
    fighters.map(combatantOf),
    keptTargets(
      fight,
      cast,
      fighters.map(({ order }) => order),
    ),
  );
  return Object.fromEntries(
    fighters.map(({ character, order }, index): [string, Order] => {
      const target = cast[targets[index] ?? NOBODY]?.id;
      return [character.id, isAttack(order) ? aimedAt(world, character, order, target) : order];
    }),
  );
}
