import { hasCondition } from "../../../src/kit/character.ts";
import { lookUp } from "../../../src/kit/keyed.ts";
import type { Point } from "../../../src/kit/maps/plan.ts";
import { named } from "../../../src/kit/phrase.ts";
import { FLED, LEVITATING, SWALLOWED } from "../character/conditions.ts";
import { rangeOf, weaponsOf } from "../character/gear.ts";
import { isDead } from "../character/health.ts";
import { victimsOf } from "../health/ailments.ts";
import { isAloft } from "../powers/nature.ts";
import type { RoaCharacter } from "../sheet.ts";
import type { World } from "../types.ts";
import { Footing, type Move, speedOf } from "./footing.ts";
import { bowInHand } from "./instinct.ts";
import { type Fighter, isAttack, isMelee, isMissile, type Planned } from "./order.ts";
import { enemiesOf, isFondOf, isOut } from "./sides.ts";

// Movement comes before blows. An order names a foe, and this finds the way there.

/** In yards, or 0 for what needs a touch. */
export function reachOf({ character, order }: Fighter): number {
  if (!isMissile(order)) return 0;
  const weapon = weaponsOf(character).find(({ id }) => id === order.weapon);
  return (weapon && rangeOf(character, weapon)) ?? Infinity;
}

/** Whom an order has to get near: the one that it names, or else the enemies in sight, or else those that are heard. */
export function goalsOf(world: World, { character, order }: Fighter): RoaCharacter[] {
  const isTouch = order.kind === "cast" && named(character.sheet.spells, order.spell ?? "")?.range === "touch";
  if (!isAttack(order) && !isTouch && order.kind !== "tend" && order.kind !== "help") return [];
  const given = lookUp(world.characters, order.target ?? order.targets?.[0]);
  if (
    given?.scene === character.scene &&
    given.id !== character.id &&
    (!isAttack(order) || mayAttack(world, character, given))
  )
    return [given];
  if (!isAttack(order)) return [];
  const enemies = enemiesOf(world, character).filter(
    (each) =>
      !isMelee(order) || (hasCondition(character, LEVITATING) ? isAloft(each) : !isAloft(each) || isAloft(character)),
  );
  const seen = enemies.filter(({ id }) => world.ground().notices(character.id, id));
  // The party does not wander off into the unknown unasked.
  return seen.length > 0 || character.side === "party" ? seen : enemies;
}

/** A blow at someone who is down has to be meant anew each round. */
export function mayAttack(world: World, attacker: RoaCharacter, target: RoaCharacter): boolean {
  if (target.hidden || isFondOf(world, attacker, target)) return false;
  if (!isOut(target)) return true;
  const fight = world.state.fights[attacker.scene];
  const given = fight?.orders[attacker.id];
  const meant = given?.round === fight?.round && given?.order.target === target.id;
  return meant && !isDead(target) && !hasCondition(target, FLED) && !hasCondition(target, SWALLOWED);
}

function made(footing: Footing, order: Planned, move: Move): Planned {
  move.make();
  return move.yards > footing.step ? { ...order, outOfReach: true } : order;
}

function toSquare(footing: Footing, { character, order }: Fighter, to: Point): Planned {
  const move = footing.toSquare(character, to);
  if (!move) return order;
  const leaves = !move.arrives && footing.isPinned(character) && footing.toSquare(character, to, true)?.yards !== 0;
  return leaves ? { ...order, outOfReach: true, leaves } : made(footing, order, move);
}

/** Makes a fighter's move, and gives what is then left of their order. */
export function advance(world: World, footing: Footing, fighter: Fighter): Planned {
  const { character, order } = fighter;
  if (
    order.kind === "wait" ||
    order.kind === "flee" ||
    footing.isFree(character) ||
    victimsOf(world, character).length > 0
  )
    return order;
  if (order.to) return toSquare(footing, fighter, order.to);
  if (order.hold ?? order.ready) return order;
  const [goals, range] = [goalsOf(world, fighter), reachOf(fighter)];
  const isThere = (goal: RoaCharacter) =>
    range > 0 ? footing.inRange(character, goal, range) : footing.inReach(character, goal);
  if (goals.length === 0 || goals.some(isThere)) return order;
  const most = order.kind === "cast" ? footing.step : Infinity;
  const move = footing.towards(character, goals, { range, most });
  if (!move) return order;
  const told = world.state.fights[world.scene]?.orders[character.id];
  if (!move.arrives && footing.isPinned(character)) {
    // Only an order of this round takes anyone out of one fight to look for another.
    const meant =
      goals[0]?.id === order.target && (!isAttack(order) || told?.round === world.state.fights[world.scene]?.round);
    return meant && order.kind !== "cast" ? { ...order, outOfReach: true, leaves: true } : order;
  }
  const bow =
    !told && character.side !== "party" && isMelee(order) && (!move.arrives || move.yards > footing.step)
      ? bowInHand(character)
      : undefined;
  const shot = bow && { character, order: { kind: "shoot", weapon: bow.id } as const };
  if (shot && goals.some((goal) => footing.inRange(character, goal, reachOf(shot)))) return shot.order;
  return made(footing, order, move);
}

/** Fastest first. Those who are hidden go last, so that they move nobody who is in sight. */
export const inMovingOrder = (world: World, fighters: readonly Fighter[]): number[] =>
  fighters
    .map(({ character }, index) => ({ index, pace: speedOf(world, character) - (character.hidden ? 1e6 : 0) }))
    .sort((a, b) => b.pace - a.pace)
    .map(({ index }) => index);
