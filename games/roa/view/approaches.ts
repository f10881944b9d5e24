import { clamp } from "../../../src/kit/arithmetic.ts";
import type { Viewer } from "../../../src/kit/audience.ts";
import { hasCondition } from "../../../src/kit/character.ts";
import type { Approach } from "../../../src/kit/maps/approach.ts";
import { capitalise } from "../../../src/kit/phrase.ts";
import { tally, tallyFor } from "../../../src/kit/tally.ts";
import { FLED } from "../character/conditions.ts";
import { isDead } from "../character/health.ts";
import { isAttack, isMissile, type Order } from "../combat/order.ts";
import { isRolling } from "../combat/ordering.ts";
import { whyCompelled, whyNotAgain, whyNotOrder } from "../combat/orders.ts";
import { planFor } from "../combat/plan.ts";
import { isFondOf } from "../combat/sides.ts";
import { isAttackSpell, repertoire } from "../combat/spell-choice.ts";
import { castingChance } from "../magic/casting/chance.ts";
import { surroundingsOf } from "../magic/casting/surroundings.ts";
import type { RoaCharacter } from "../sheet.ts";
import type { World } from "../types.ts";
import { manoeuvres } from "./manoeuvres.ts";

const MOST_OFFERED = 3;

interface Way extends Pick<Approach, "kind" | "name" | "text"> {
  readonly order: Order;
  readonly chance: number;
}

function weaponWays(character: RoaCharacter, viewer: Viewer, target: string): Way[] {
  return manoeuvres(character, viewer).flatMap(({ order, chance, with: text }): Way[] => {
    if (!isAttack(order) || order.kind === "all-out" || order.unarmed) return [];
    const name = order.kind === "melee" ? "Attack" : capitalise(order.kind);
    return [
      { kind: isMissile(order) ? "missile" : "melee", name, text, chance: chance.total, order: { ...order, target } },
    ];
  });
}

/** A spell with an area is aimed at a place, and so is not among them. */
const spellWays = (world: World, caster: RoaCharacter, viewer: Viewer, target: string): Way[] =>
  repertoire(caster)
    .filter((spell) => isAttackSpell(spell) && !spell.area)
    .map((spell) => ({
      kind: "magic",
      name: spell.name,
      text: `A spell of level ${spell.level}`,
      chance: tallyFor(viewer, castingChance(caster, { spell }, surroundingsOf(world, caster.scene))).total,
      order: { kind: "cast", spell: spell.name, targets: [target] },
    }));

/** Each order is tried in the round's own plan, so that what is shown is what would be done. */
export function approaches(world: World, viewer: Viewer, character: RoaCharacter, target: RoaCharacter): Approach[] {
  const { id } = character;
  const fight = world.state.fights[world.scene];
  if (!fight || isRolling(world) || whyNotAgain(world, character) || (!viewer.storyteller && whyCompelled(character)))
    return [];
  if (target.hidden || isDead(target) || hasCondition(target, FLED) || isFondOf(world, character, target)) return [];

  const tried = [...weaponWays(character, viewer, target.id), ...spellWays(world, character, viewer, target.id)]
    .filter(({ order }) => !whyNotOrder(world, character, order))
    .map((way) => {
      const given = { ...fight, orders: { ...fight.orders, [id]: { order: way.order, round: fight.round } } };
      const state = { ...world.state, fights: { ...world.state.fights, [world.scene]: given } };
      const { orders, footing } = planFor({ ...world, state }, given);
      const { outOfReach, leaves, situation = [], target: struck } = orders[id] ?? {};
      const strikes = !outOfReach && (!isAttack(way.order) || struck === target.id);
      const chance = way.chance + tallyFor(viewer, tally(situation)).total;
      const warning = leaves ? "It takes the round to break away." : strikes ? "" : "No blow lands this round.";
      // Nobody throws a weapon away while something else will do.
      const worth = 2000 * Number(strikes) - 1000 * Number(way.order.kind === "throw") + chance;
      return { ...way, chance, warning, worth, to: footing.ground.placeOf(id) };
    })
    .sort((a, b) => b.worth - a.worth);

  return tried
    .filter((way) => way === tried.find(({ kind }) => kind === way.kind))
    .slice(0, MOST_OFFERED)
    .map(({ kind, name, text, chance, warning, to, order }) => ({
      kind,
      name,
      figure: `${clamp(chance, 0, 100)}%`,
      text: `${text}. ${warning}`.trim(),
      to,
      command: { type: "roa.order", characters: [id], ...order },
    }));
}
