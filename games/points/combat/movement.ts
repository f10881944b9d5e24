import type { World } from "../types.ts";
import { Ground } from "../../../src/kit/maps/ground.ts";
import { March } from "../../../src/kit/maps/march.ts";
import { counted } from "../../../src/kit/phrase.ts";
import { refuse } from "../../../src/kit/refusal.ts";
import { type Attack, doerOf, movementOf } from "../character/ratings.ts";
import type { PointsCharacter } from "../sheet.ts";
import type { Turn } from "../types.ts";
import { fightIn, inSight, setFight } from "./rounds.ts";

/** In metres. The book gives no ranges, so this one, for bows and spells alike, is ours. */
export const RANGE = 30;

/** With no fight yet, a round's whole movement. */
const metresLeft = (world: World, character: PointsCharacter) =>
  movementOf(doerOf(character)).total - (fightIn(world)?.walked?.[character.id] ?? 0);

function spendMovement(turn: Turn, id: string, metres: number): void {
  const fight = fightIn(turn.world);
  if (fight) setFight(turn, { ...fight, walked: { ...fight.walked, [id]: (fight.walked?.[id] ?? 0) + metres } });
}

/** In a fight, a character walks no further in a round than their movement. */
export function walk(turn: Turn, id: string, { distance: metres }: { distance: number }): "walked" {
  const character = turn.seen(id);
  const left = metresLeft(turn.world, character);
  if (fightIn(turn.world) && metres > left)
    refuse("too-far", `That is ${counted(metres, "metre")}, and ${character.name} can go ${left} more this round.`);
  spendMovement(turn, id, metres);
  return "walked";
}

export const canAttack = (ground: Ground, attacker: string, target: string, kind: Attack["kind"]): boolean =>
  kind === "melee"
    ? ground.inReach(attacker, target)
    : ground.isOpen(attacker, target) && (ground.distance(attacker, target) ?? 0) <= RANGE;

/** As far towards striking a target as a character can walk. Nothing where they need not, or are on no map. */
export function wayTo(world: World, attacker: PointsCharacter, target: PointsCharacter, kind: Attack["kind"]) {
  const { id, side } = attacker;
  if (canAttack(world.ground(), id, target.id, kind)) return undefined;
  const march = new March(world.ground().setting);
  const foes = inSight(world).flatMap((each) => (each.side === side || each.side === "bystander" ? [] : [each.id]));
  const walker = { id, speed: Math.floor(metresLeft(world, attacker) / march.scale), foes, guards: [] };
  return march.routeTo(walker, [target.id], kind === "melee" ? undefined : RANGE / march.scale);
}

export function approach(turn: Turn, attacker: PointsCharacter, target: PointsCharacter, kind: Attack["kind"]) {
  const route = wayTo(turn.world, attacker, target, kind);
  function walkThere() {
    if (!route?.steps) return;
    turn.moveTokens(new Map([[attacker.id, route.to]]));
    spendMovement(turn, attacker.id, route.steps * turn.world.ground().scale);
  }
  return route && { arrives: route.arrives, walkThere };
}
