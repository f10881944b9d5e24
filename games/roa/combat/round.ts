import { whoSees } from "../../../src/kit/character.ts";
import { type Ask, gathered } from "../../../src/kit/rolls.ts";
import { missileOf, weaponsOf } from "../character/gear.ts";
import { FLED, helplessness } from "../character/health.ts";
import { resumeTending } from "../health/dying.ts";
import { resumeCasting } from "../magic/casting/resolve.ts";
import { ROUND_SECONDS } from "../rules/combat.ts";
import { optionsOf } from "../settings.ts";
import type { Action } from "../state.ts";
import { characterIn, type Landing, type Turn, type World } from "../types.ts";
import { fightOut } from "./blows.ts";
import { exchangesOf, type Fighter } from "./exchanges.ts";
import { landExchange } from "./landing.ts";
import { isAttack } from "./order.ts";

/** A round is simultaneous: all its rolls are made on the sheets as they stood, and only then does anything land. */
export function resumeRound(action: Action & { type: "round" }, ask: Ask, world: World): Landing | undefined {
  const options = optionsOf(world.settings);
  const fighters = Object.fromEntries(
    Object.entries(action.orders).map(([id, order]) => [id, { character: characterIn(world, id), order }]),
  );
  const exchanges = exchangesOf(fighters, options.rules).map((exchange): Landing | undefined => {
    const strokes = fightOut(exchange, { ask, world, options });
    return strokes && ((turn) => turn.tell(landExchange(turn, exchange, strokes)));
  });
  const helpers = new Map(
    Object.entries(action.orders).flatMap(([id, { kind, target }]) =>
      kind === "tend" && target !== undefined ? [[target, id]] : [],
    ),
  );
  const landings = gathered([
    ...[...helpers].map(([patient, helper]) => resumeTending({ patient, helper }, ask, world)),
    ...exchanges,
    // Spells land last, or this round's blows would wake whom they put to sleep.
    ...action.castings.map((casting) => resumeCasting(casting, ask, world)),
  ]);
  if (!landings) return undefined;

  return (turn) => {
    const ended = turn.passTime({ seconds: ROUND_SECONDS, spent: "adventuring" });
    // Not the round's own copies, because a correction may have changed someone's health since it was called.
    const unstruck = turn.world;
    for (const land of landings) land(turn);
    for (const [id, order] of Object.entries(action.orders))
      finishOrder(turn, action.scene, { character: characterIn(unstruck, id), order });
    for (const { text, audience } of ended) turn.tell({ style: "notice", icon: "time", title: text, audience });
    const round = (turn.world.state.fights[action.scene]?.round ?? 0) + 1;
    const engaged = Object.entries(action.orders).flatMap(([id, order]) =>
      isAttack(order) && order.target !== undefined ? [[id, order.target] as const] : [],
    );
    turn.record({ type: "round-began", scene: action.scene, round, engaged: Object.fromEntries(engaged) });
  };
}

function finishOrder(turn: Turn, scene: string, { character, order }: Fighter): void {
  if (order.kind === "other") {
    const title = `${character.name}: ${order.text ?? "does something else"}`;
    turn.tell({ style: "notice", icon: "person", title, audience: whoSees(character) });
  }
  const now = characterIn(turn.world, character.id);
  if (order.kind === "flee") {
    const away = now.sheet.damage <= character.sheet.damage && helplessness(now) === undefined;
    if (away) turn.setCondition(now.id, { name: FLED });
    const title = `${now.name} ${away ? "gets away" : "is caught while fleeing"}`;
    turn.tell({ style: "notice", icon: "person", title, audience: whoSees(now), rule: "surprise-and-flight" });
  }
  const weapon = weaponsOf(now).find(({ id }) => id === order.weapon);
  const missile = weapon && (order.kind === "throw" || order.kind === "shoot") && missileOf(now, weapon);
  if (!missile || missile.quantity === 0) return;
  turn.setBelonging(character.id, { ...missile, quantity: missile.quantity - 1 });
  if (order.kind === "throw") turn.record({ type: "thrown", scene, character: character.id, belonging: missile.id });
}
