import type { Card } from "../../../kernel/card.ts";
import { nameOf, whoSees } from "../../../kernel/character.ts";
import { phrase, type Phrase } from "../../../kernel/phrase.ts";
import { gathered, type Ask } from "../../../kernel/rolls.ts";
import { missileOf, weaponsOf } from "../character/gear.ts";
import { isDown } from "../character/health.ts";
import { isAttack } from "../order.ts";
import { ROUND_SECONDS } from "../rules/combat.ts";
import { optionsOf } from "../settings.ts";
import type { Action } from "../state.ts";
import { characterIn, type Landing, type Turn, type World } from "../terms.ts";
import { linesFor, rareBadge } from "./attempts.ts";
import { fightOut, type Stroke } from "./blows.ts";
import { resumeCasting } from "./casting.ts";
import { exchangesOf, type Exchange, type Fighter } from "./exchanges.ts";
import { inflict } from "./wounds.ts";

/** A round is simultaneous: all its rolls are made on the sheets as they stood, and only then does anything land. */
export function resumeRound(action: Action & { type: "round" }, ask: Ask, world: World): Landing | undefined {
  const options = optionsOf(world.settings);
  const fighters = Object.fromEntries(
    Object.entries(action.orders).map(([id, order]) => [id, { character: characterIn(world, id), order }]),
  );
  const exchanges = exchangesOf(fighters, options.rules).map((exchange): Landing | undefined => {
    const strokes = fightOut(exchange, ask, options);
    return strokes && ((turn) => turn.tell(landExchange(turn, exchange, strokes)));
  });
  // Spells land last, or this round's blows would wake whom they put to sleep.
  const landings = gathered([...exchanges, ...action.castings.map((casting) => resumeCasting(casting, ask, world))]);
  if (!landings) return undefined;

  return (turn) => {
    const ended = turn.passTime({ seconds: ROUND_SECONDS, resting: false });
    for (const land of landings) land(turn);
    for (const fighter of Object.values(fighters)) finishOrder(turn, action.scene, fighter);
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
  const weapon = weaponsOf(character).find(({ id }) => id === order.weapon);
  const missile = weapon && (order.kind === "throw" || order.kind === "shoot") && missileOf(character, weapon);
  if (!missile || missile.quantity === 0) return;
  turn.setBelonging(character.id, { ...missile, quantity: missile.quantity - 1 });
  if (order.kind === "throw") turn.record({ type: "thrown", scene, character: character.id, belonging: missile.id });
}

function landExchange(turn: Turn, exchange: Exchange, strokes: readonly Stroke[]): Card {
  const standing = exchange.sides.map(({ opponent }) => !isDown(characterIn(turn.world, opponent.id)));
  const hits = strokes.flatMap(({ hit }) => hit ?? []);
  const outcomes = hits.flatMap(({ damage, charge }) => [damage, ...(charge?.outcomes ?? [])]);
  const notes = [
    ...outcomes.flatMap((outcome) => inflict(turn, outcome)),
    ...hits.flatMap(({ charge }) => charge?.apply(turn) ?? []),
  ];
  const hitters = exchange.sides.flatMap((side, index) => {
    const felled = standing[index] === true && isDown(characterIn(turn.world, side.opponent.id));
    return strokes.some((stroke) => stroke.side === side && stroke.hit) ? [{ side, felled }] : [];
  });
  return {
    icon: exchange.kind === "melee" ? "melee" : "missile",
    title: titleOf(exchange, hitters),
    badge: rareBadge(strokes.filter(({ side }) => !side.fighter.hidden).map(({ outcome }) => outcome)),
    rolls: [
      ...strokes.flatMap(({ tried, outcome, arm }) => linesFor(tried, outcome, arm?.name ?? "defence")),
      ...hits.flatMap(({ charge }) => charge?.rolls ?? []),
    ],
    outcomes,
    notes,
    rule: exchange.kind === "melee" ? "melee" : "missiles",
  };
}

function titleOf({ sides }: Exchange, hitters: readonly { side: Exchange["sides"][0]; felled: boolean }[]): Phrase {
  const [first, second] = hitters;
  const { fighter, opponent } = first?.side ?? sides[0];
  const [one, other] = [nameOf(fighter), nameOf(opponent)];
  if (second) return phrase`${one} and ${other} hit each other`;
  if (first) return phrase`${one} ${first.felled ? "fells" : "hits"} ${other}`;
  return sides[1]?.strikes.length ? phrase`${one} and ${other} hold each other off` : phrase`${one} misses ${other}`;
}
