import { conditionOn, hasCondition } from "../../../src/kit/character.ts";
import { type Keyed, lookUp } from "../../../src/kit/keyed.ts";
import type { Part } from "../../../src/kit/tally.ts";
import { BLINDED, INVISIBLE, LEVITATING, MOUNTED, SWALLOWED } from "../character/conditions.ts";
import { helplessness } from "../character/health.ts";
import { is, isAloft } from "../powers/nature.ts";
import { type Combatant, NOBODY, targetsOf } from "../rules/pairing.ts";
import { ruling } from "../rulings.ts";
import type { RoaCharacter } from "../sheet.ts";
import type { Fight } from "../state.ts";
import { castOf, type World } from "../types.ts";
import { Footing } from "./footing.ts";
import { bowInHand, standingOrder } from "./instinct.ts";
import { advance, goalsOf, inMovingOrder, mayAttack, reachOf } from "./moving.ts";
import { type Fighter, isAttack, isMelee, isMissile, type Planned } from "./order.ts";

import { areEnemies, isOut, joinedIn, sideOf } from "./sides.ts";

/** A round as it would go on the orders as they stand, up to the first roll. */
export interface Plan {
  /** Each attack has its target, and what the situation does to it. */
  readonly orders: Keyed<Planned>;
  /** With everyone's move made, and not yet recorded. */
  readonly footing: Footing;
  readonly joined?: readonly string[];
}

/** Whether an attacker can strike a target this round, now that all have moved. */
function canStrike(world: World, footing: Footing, attacker: Fighter, target: Fighter): boolean {
  const { character: one, order } = attacker;
  const { character: other } = target;
  const swallower = conditionOn(one, SWALLOWED)?.by;
  if (swallower !== undefined) return other.id === swallower;
  if (footing.isFree(one)) return true;
  if (isMissile(order))
    return (
      footing.inRange(one, other, reachOf(attacker)) &&
      (order.target === other.id || footing.ground.notices(one.id, other.id))
    );
  const swoops = isMelee(target.order) && !hasCondition(other, LEVITATING);
  const level = hasCondition(one, LEVITATING) ? isAloft(other) : isAloft(one) || !isAloft(other) || swoops;
  // Whoever waits in a place gets the first blow at a foe who runs up. Two who run at each other both take the round.
  return level && footing.inReach(one, other) && (order.hold === true || footing.wasNear(one, other));
}

/** What the light, and the Storyteller, add to a roll against someone. */
function against(world: World, { ground }: Footing, one: RoaCharacter, other: RoaCharacter): Part[] {
  const parts: Part[] = [];
  const light = ground.lightFor(one.id, other.id);
  const name = light === "dim" ? "Dim light" : "Darkness";
  if (light !== "bright" && !is(other, INVISIBLE))
    parts.push({ label: hasCondition(one, BLINDED) ? BLINDED : name, value: ruling(world, name) });
  const adjusted = world.state.fights[world.scene]?.adjusted?.[one.id];
  if (adjusted) parts.push({ label: adjusted.name, value: adjusted.value });
  return parts;
}

/** Assigned, because a spread with more fields is many times slower. */
const aimed = (order: Planned, target: string, situation: readonly Part[], defence: readonly Part[]): Planned =>
  Object.assign({}, order, { target, situation, defence });

function aimedAt(world: World, footing: Footing, { character, order }: Fighter, target: RoaCharacter): Planned {
  const fight = world.state.fights[world.scene];
  const situation = against(world, footing, character, target);
  const defence = against(world, footing, target, character);
  const add = (label: "Cover" | "Mounted" | "Readied shot") => situation.push({ label, value: ruling(world, label) });
  if (isMelee(order)) {
    if (hasCondition(character, MOUNTED) && !hasCondition(target, MOUNTED)) add("Mounted");
    return aimed(order, target.id, situation, defence);
  }
  if (!order.cover && !footing.isFree(character) && footing.ground.line(character.id, target.id) === "cover")
    add("Cover");
  const waited =
    (fight?.orders[character.id]?.round ?? Infinity) < (fight?.round ?? 0) && !(character.id in (fight?.engaged ?? {}));
  if (order.ready && waited) add("Readied shot");
  return {
    ...order,
    target: target.id,
    situation,
    defence,
    distance: footing.yards(character, target) ?? order.distance,
  };
}

export function combatantOf(world: World, { character, order }: Fighter): Combatant {
  const strikes = isAttack(order) && !order.outOfReach;
  return {
    side: sideOf(world, character),
    hidden: character.hidden,
    exposed: !character.hidden && !isOut(character),
    attack: !strikes ? undefined : order.kind === "throw" || order.kind === "shoot" ? order.kind : "melee",
    offGuard: (strikes && order.kind === "all-out") || helplessness(character) !== undefined,
  };
}

/** A touch or a power is kept until its mark is in reach, and not spent on the air. */
function fallsShort(world: World, footing: Footing, fighter: Fighter): boolean {
  const { character, order } = fighter;
  const [[goal], range] = [order.ready ? [] : goalsOf(world, fighter), reachOf(fighter)];
  return (
    goal !== undefined && !(range > 0 ? footing.inRange(character, goal, range) : footing.inReach(character, goal))
  );
}

/** What becomes of an order that is no attack, or has nobody to strike. */
function unstruck(world: World, footing: Footing, fighter: Fighter): Planned {
  const { character, order } = fighter;
  if (order.kind === "tend" || order.kind === "help") {
    const friend = lookUp(world.characters, order.target);
    return friend && footing.inReach(character, friend) ? order : { ...order, outOfReach: true };
  }
  if (order.kind === "cast" || order.kind === "power")
    return fallsShort(world, footing, fighter) ? { ...order, outOfReach: true } : order;
  if (!isAttack(order)) return order;
  if (order.hold ?? order.ready) return { ...order, target: undefined, outOfReach: true };
  const away = (each: RoaCharacter) => footing.yards(character, each) ?? 0;
  const [goal] = goalsOf(world, fighter).sort((a, b) => away(a) - away(b));
  return goal ? { ...order, target: goal.id, outOfReach: true } : { kind: "wait", outOfReach: true };
}

function planOf(world: World, fight: Fight): Plan {
  const cast = castOf(world, world.scene);
  const [footing, joined] = [new Footing(world, fight), joinedIn(world, fight)];
  const fighters: Fighter[] = cast.map((character) => ({
    character,
    order: standingOrder(
      world,
      fight,
      character,
      character.side !== "foe" || (joined?.includes(character.id) ?? !character.hidden),
    ),
  }));
  for (const index of footing.measured ? inMovingOrder(world, fighters) : []) {
    const fighter = fighters[index];
    if (fighter) fighters[index] = { character: fighter.character, order: advance(world, footing, fighter) };
  }
  // A foe with a bow shoots at those whom it cannot reach at all.
  fighters.forEach(({ character, order }, index) => {
    const isStuck =
      isMelee(order) &&
      character.side === "foe" &&
      !(character.id in fight.orders) &&
      bowInHand(character) &&
      goalsOf(world, { character, order }).length === 0;
    if (isStuck) fighters[index] = { character, order: { kind: "shoot", weapon: bowInHand(character)?.id } };
  });
  function reaches(attacker: number, target: number): boolean {
    const one = fighters[attacker];
    const other = fighters[target];
    return (
      one !== undefined &&
      other !== undefined &&
      mayAttack(world, one.character, other.character) &&
      canStrike(world, footing, one, other)
    );
  }
  // The target that each was given, or else last round's.
  const kept = fighters.map(({ character, order }, index) => {
    for (const id of isAttack(order) ? [order.target, fight.engaged[character.id]] : []) {
      const place = id === undefined ? NOBODY : cast.findIndex((each) => each.id === id);
      const other = cast[place];
      if (other && reaches(index, place) && (id === order.target || areEnemies(world, character, other))) return place;
    }
    return NOBODY;
  });
  const targets = targetsOf(
    fighters.map((each) => combatantOf(world, each)),
    kept,
    reaches,
  );
  const orders: Record<string, Planned> = {};
  fighters.forEach((fighter, index) => {
    const target = fighter.order.outOfReach ? undefined : cast[targets[index] ?? NOBODY];
    orders[fighter.character.id] = target
      ? aimedAt(world, footing, fighter, target)
      : unstruck(world, footing, fighter);
  });
  return { orders, footing, joined };
}

/** Every seat's view asks for it, and so does each of a forecast's fights as it begins. */
const plans = new WeakMap<Fight, { readonly world: World; readonly plan: Plan }>();

export function planFor(world: World, fight: Fight): Plan {
  const known = plans.get(fight);
  const same = (other: World) =>
    other.characters === world.characters &&
    other.content === world.content &&
    other.settings === world.settings &&
    other.time === world.time &&
    other.state === world.state;
  if (
    known &&
    same(known.world) &&
    known.plan.footing.ground.setting.board === world.ground().setting.board &&
    known.plan.footing.ground.setting.light === world.ground().setting.light
  )
    return known.plan;
  const plan = planOf(world, fight);
  plans.set(fight, { world, plan });
  return plan;
}
