import { conditionOn, hasCondition, whoSees } from "../../../src/kit/character.ts";
import { tally } from "../../../src/kit/tally.ts";
import { FLED, FRIGHTENED, HELD, YIELDED } from "../character/conditions.ts";
import { missileOf, weaponsOf } from "../character/gear.ts";
import { helplessness, isDown } from "../character/health.ts";
import { cure } from "../health/ailments.ts";
import { checkLines } from "../rolls/attempts.ts";
import { checkDice } from "../rules/abilities.ts";
import { optionsOf } from "../settings.ts";
import type { RoaCharacter } from "../sheet.ts";
import type { Fight } from "../state.ts";
import { characterIn, type Turn } from "../types.ts";
import { Footing } from "./footing.ts";
import { help } from "./helping.ts";
import { goalsOf, reachOf } from "./moving.ts";
import { type Fighter, isMissile, type Order } from "./order.ts";

// What is left of each order once the round's blows have landed.

const tellOf = (turn: Turn, character: RoaCharacter, words: string, rule?: string) =>
  turn.tell({
    style: "notice",
    icon: "person",
    title: `${character.name}${words}`,
    audience: whoSees(character),
    rule,
  });

function giveUp(turn: Turn, character: RoaCharacter, words: string): void {
  turn.setCondition(character.id, { name: YIELDED });
  tellOf(turn, character, words, "morale");
}

function flee(turn: Turn, footing: Footing, now: RoaCharacter, unhurt: boolean): void {
  const move = footing.isFree(now) ? undefined : footing.away(now);
  const rule = "surprise-and-flight";
  if (move && !move.arrives && !helplessness(now))
    return now.side === "foe"
      ? giveUp(turn, now, " is cornered, and yields")
      : tellOf(turn, now, " has no way out", rule);
  if (!unhurt) return tellOf(turn, now, " is caught while fleeing", rule);
  move?.make();
  // A hero who runs from a fright comes back when it has passed.
  turn.setCondition(now.id, {
    name: FLED,
    until: now.side === "party" ? conditionOn(now, FRIGHTENED)?.until : undefined,
  });
  tellOf(turn, now, " gets away", rule);
}

function leave(turn: Turn, footing: Footing, { character, order }: Fighter, unhurt: boolean): void {
  if (!unhurt) return tellOf(turn, character, " cannot break away", "ground");
  const fighter = { character, order };
  const move = order.to
    ? footing.toSquare(character, order.to, true)
    : footing.towards(character, goalsOf(turn.world, fighter), { range: reachOf(fighter), breaking: true });
  move?.make();
  tellOf(turn, character, " breaks away", "ground");
}

function useUpMissile(turn: Turn, character: RoaCharacter, order: Order): void {
  const weapon = weaponsOf(character).find(({ id }) => id === order.weapon);
  const missile = weapon && missileOf(character, weapon);
  if (!missile || missile.quantity === 0) return;
  turn.setBelonging(character.id, { ...missile, quantity: missile.quantity - 1 });
  if (order.kind === "throw")
    turn.record({ type: "thrown", scene: character.scene, character: character.id, belonging: missile.id });
}

/** Anyone who was held as the round began tries their Strength. */
function wriggle(turn: Turn, held: RoaCharacter): void {
  const audience = whoSees(held);
  const rolled = turn.roll({
    purpose: "Strength check",
    notation: checkDice(optionsOf(turn.world.settings).rules),
    audience,
  });
  const needed = tally([{ label: "Strength", value: held.sheet.abilities.strength }]);
  const free = rolled.total <= needed.total;
  if (free) cure(turn, held.id, HELD);
  const title = `${held.name} ${free ? "breaks free" : "is still held"}`;
  turn.tell({ audience, icon: "melee", title, rolls: checkLines(held, [rolled], needed, "Strength"), rule: "powers" });
}

/** `fighters` are as they stood before the blows. */
export function finishOrders(turn: Turn, fight: Fight, fighters: readonly Fighter[]): void {
  for (const { character, order } of fighters) {
    const now = characterIn(turn.world, character.id);
    const acts = !order.outOfReach;
    if (order.kind === "other") tellOf(turn, character, `: ${order.text ?? "does something else"}`);
    if (order.kind === "yield" && !isDown(now)) giveUp(turn, now, " yields");
    if (order.kind === "help" && acts) help(turn, now, characterIn(turn.world, order.target ?? now.id));
    if (isMissile(order) && acts) useUpMissile(turn, now, order);
    if (hasCondition(character, HELD) && hasCondition(now, HELD) && !helplessness(now)) wriggle(turn, now);
  }
  const going = fighters.filter(({ order }) => order.kind === "flee" || order.leaves);
  const footing = going.length > 0 ? new Footing(turn.world, fight) : undefined;
  if (!footing) return;
  for (const { character, order } of going) {
    const now = characterIn(turn.world, character.id);
    const unhurt = now.sheet.damage <= character.sheet.damage && helplessness(now) === undefined;
    if (order.kind === "flee") flee(turn, footing, now, unhurt);
    else leave(turn, footing, { character: now, order }, unhurt);
  }
  footing.record(turn);
}
