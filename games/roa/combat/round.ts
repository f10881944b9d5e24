import type { Keyed } from "../../../src/kit/keyed.ts";
import { apart } from "../../../src/kit/maps/plan.ts";
import { crowd } from "../../../src/kit/headcount.ts";
import { type Ask, gathered } from "../../../src/kit/rolls.ts";
import { FLYING } from "../character/conditions.ts";
import { loosenGrips } from "../health/ailments.ts";
import { resumeTending } from "../health/dying.ts";
import { resumeCasting } from "../magic/casting/resolve.ts";
import { powersOfRound } from "../powers/aiming.ts";
import { meetPower, powerGiving } from "../powers/nature.ts";
import { resumePower } from "../powers/use.ts";
import { ROUND_SECONDS } from "../rules/combat.ts";
import { optionsOf } from "../settings.ts";
import type { Action, Fight } from "../state.ts";
import { castOf, characterIn, type Landing, type Turn, type World } from "../types.ts";
import { fightOut } from "./blows.ts";
import { castingsOfRound } from "./castings.ts";
import { isWatched } from "./distances.ts";
import { exchangesOf } from "./exchanges.ts";
import { finishOrders } from "./finishing.ts";
import { landExchange } from "./landing.ts";
import { testMorale } from "./morale.ts";
import { type Fighter, isAttack, type Planned } from "./order.ts";

import { enterRound } from "./ordering.ts";
import { planFor } from "./plan.ts";

/** Says who has spent the round getting somewhere, so that a round of closing is not an empty one. */
function tellOfClosing(turn: Turn, orders: Keyed<Planned>, before: World): void {
  const [was, now] = [before.ground(), turn.world.ground()];
  const [oldLine, line] = [before, turn.world].map(({ state, scene }) => state.fights[scene]?.line);
  const movers = castOf(turn.world, turn.world.scene).filter(
    (each) =>
      orders[each.id]?.outOfReach &&
      isWatched(turn.world, each) &&
      (was.placeOf(each.id) !== now.placeOf(each.id) || oldLine?.[each.id] !== line?.[each.id]),
  );
  if (movers.length === 0) return;
  const closing = movers.every(({ id }) => orders[id]?.target !== undefined);
  const verb = closing
    ? movers.length > 1
      ? "close in"
      : "closes in"
    : movers.length > 1
      ? "are on the move"
      : "is on the move";
  turn.tell({
    style: "notice",
    icon: "person",
    title: `${crowd(movers.map(({ name }) => name))} ${verb}`,
    rule: "ground",
  });
  for (const each of movers) meetPower(turn, each.id, powerGiving(each, FLYING));
}

/** The one way to play a round, at the table and in a forecast: everyone moves, and then all the rolls are asked for. */
export function beginRound(turn: Turn, fight: Fight, automatic: boolean): void {
  const { world } = turn;
  const { scene } = world;
  const { orders, footing, joined } = planFor(world, fight);
  const title = `Round ${fight.round}`;
  enterRound(turn, fight);
  turn.tell({ style: "heading", title });
  if (joined && joined !== fight.joined) turn.record({ type: "fight-changed", scene, fields: { joined } });
  footing.record(turn);
  if (footing.measured && !turn.imagined) tellOfClosing(turn, orders, world);
  const castings = castingsOfRound(turn, fight, orders);
  const powers = powersOfRound(turn, fight, orders);
  const characters = [...Object.keys(orders), ...castings.flatMap(({ targets }) => targets)];
  turn.inRound();
  turn.begin({ type: "round", scene, orders, castings, powers }, { title, characters, automatic });
}

function isUnderWay(world: World, { character, order }: Fighter): boolean {
  if (!order.outOfReach) return false;
  const at = order.to && world.ground().placeOf(character.id);
  return order.to ? at !== undefined && apart(at, order.to) > 0 : order.kind === "cast" || order.kind === "power";
}

/** A round is simultaneous: all its rolls are made on the sheets as they stood, and only then does anything land. */
export function resumeRound(action: Action & { type: "round" }, ask: Ask, world: World): Landing | undefined {
  const { scene } = action;
  const options = optionsOf(world.settings);
  const fighters = Object.entries(action.orders).map(([id, order]) => ({ character: characterIn(world, id), order }));
  const exchanges = exchangesOf(world, fighters, options.rules).map((exchange): Landing | undefined => {
    const strokes = fightOut(exchange, { ask, world, options });
    return strokes && ((turn) => landExchange(turn, exchange, strokes));
  });
  const helpers = new Map<string, string>();
  const engaged: Record<string, string> = {};
  for (const { character, order } of fighters) {
    if (order.target === undefined || order.outOfReach) continue;
    if (order.kind === "tend") helpers.set(order.target, character.id);
    if (isAttack(order)) engaged[character.id] = order.target;
  }
  const landings = gathered([
    ...[...helpers].map(([patient, helper]) => resumeTending({ patient, helper }, ask, world)),
    ...exchanges,
    ...(action.powers ?? []).map((use) => resumePower(use, ask, world)),
    // Spells land last, or this round's blows would wake whom they put to sleep.
    ...action.castings.map((casting) => resumeCasting(casting, ask, world)),
  ]);
  if (!landings) return undefined;
  return (turn) => {
    enterRound(turn, world.state.fights[scene]);
    const ended = turn.passTime({ seconds: ROUND_SECONDS, spent: "adventuring" });
    // Not the round's own copies, because a correction may have changed someone's health since it was called.
    const unstruck = fighters.map(({ character, order }) => ({
      character: characterIn(turn.world, character.id),
      order,
    }));
    for (const land of landings) land(turn);
    const fight = turn.world.state.fights[scene];
    if (fight) finishOrders(turn, fight, unstruck);
    for (const each of castOf(turn.world, scene)) loosenGrips(turn, each);
    for (const { text, audience } of ended) turn.tell({ style: "notice", icon: "time", title: text, audience });
    if (fight) testMorale(turn, fight);
    turn.inRound();
    const underWay = fighters.filter((each) => isUnderWay(turn.world, each)).map(({ character }) => character.id);
    turn.record({ type: "round-began", scene, round: (fight?.round ?? 0) + 1, engaged, underWay });
  };
}
