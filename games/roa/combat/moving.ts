import { hasCondition } from "../../../src/kit/character.ts";
import { lookUp } from "../../../src/kit/keyed.ts";
import type { Point } from "../../../src/kit/maps/plan.ts";
import { named } from "../../../src/kit/phrase.ts";
import { CONTROLLED, FLED, LEVITATING, SWALLOWED } from "../character/conditions.ts";
import { rangeOf, weaponsOf } from "../character/gear.ts";
import { isDead } from "../character/health.ts";
import { victimsOf } from "../health/ailments.ts";
import { rangeOfPower } from "../powers/aiming.ts";
import { isAloft } from "../powers/nature.ts";
import { yardsIn } from "../rules/yards.ts";
import type { RoaCharacter } from "../sheet.ts";
import type { World } from "../types.ts";
import { Footing, type Move, speedOf } from "./footing.ts";
import { bowInHand } from "./instinct.ts";
import { type Fighter, isAttack, isMelee, isMissile, type Planned } from "./order.ts";
import { isStillCasting } from "./orders.ts";
import { areEnemies, earshotOf, enemiesOf, isFondOf, isOut } from "./sides.ts";

// Movement comes before blows. An order names a foe, and this finds the way there.

/** In yards, or 0 for what needs a touch. */
export function reachOf({ character, order }: Fighter): number {
  const power = order.kind === "power" && named(character.sheet.powers ?? [], order.power ?? "");
  if (power) return yardsIn(rangeOfPower(power));
  if (!isMissile(order)) return 0;
  const weapon = weaponsOf(character).find(({ id }) => id === order.weapon);
  return (weapon && rangeOf(character, weapon)) ?? Infinity;
}

/** Whom an order has to get near: the one that it names, or else the enemies in sight, or else those that are heard. */
export function goalsOf(world: World, { character, order }: Fighter): RoaCharacter[] {
  const isTouch = order.kind === "cast" && named(character.sheet.spells, order.spell ?? "")?.range === "touch";
  if (!isAttack(order) && !isTouch && !["tend", "help", "power"].includes(order.kind)) return [];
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
  const ground = world.ground();
  const seen = enemies.filter(({ id }) => ground.notices(character.id, id));
  // The party does not wander off into the unknown unasked.
  if (seen.length > 0 || character.side === "party") return seen;
  return enemies.filter(
    ({ id }) => !ground.bodyOf(id).invisible || (ground.distance(character.id, id) ?? 0) <= earshotOf(world, character),
  );
}

/** A blow at someone who is down, or has been won over, has to be meant anew each round. */
export function mayAttack(world: World, attacker: RoaCharacter, target: RoaCharacter): boolean {
  if (target.hidden || isFondOf(world, attacker, target)) return false;
  const wonOver = hasCondition(target, CONTROLLED) && !areEnemies(world, attacker, target);
  if (!isOut(target) && !wonOver) return true;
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
  if (leaves) return { ...order, outOfReach: true, leaves };
  // However slow they are, they go on for as long as they get any nearer.
  return made(footing, order.kind === "move" && move.yards > 0 ? { ...order, outOfReach: true } : order, move);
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
  const fight = world.state.fights[world.scene];
  const isCasting = fight !== undefined && isStillCasting(fight, character);
  const move = footing.towards(character, goals, { range, most: isCasting ? footing.step : Infinity });
  if (!move) return order;
  const told = fight?.orders[character.id];
  if (!move.arrives && footing.isPinned(character)) {
    // Only an order of this round takes anyone out of one fight to look for another.
    const meant = isAttack(order) ? goals[0]?.id === order.target && told?.round === fight?.round : !isCasting;
    return meant ? { ...order, outOfReach: true, leaves: true } : order;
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
