import { z } from "zod";
import { everyoneIn } from "../../../src/kit/cast.ts";
import * as field from "../../../src/kit/fields.ts";
import type { Round } from "../../../src/kit/module.ts";
import { counted } from "../../../src/kit/phrase.ts";
import { refusal, type Refusal, refuse } from "../../../src/kit/refusal.ts";
import { SURPRISED } from "../character/conditions.ts";
import { statusOf } from "../character/health.ts";
import { powersOf } from "../powers/nature.ts";
import { willRise } from "../powers/regeneration.ts";
import { ROUND_SECONDS } from "../rules/combat.ts";
import { optionsOf } from "../settings.ts";
import type { RoaCharacter } from "../sheet.ts";
import type { Fight } from "../state.ts";
import { castOf, command, type Turn, type World } from "../types.ts";
import { endFight } from "./aftermath.ts";
import { moraleCommand } from "./morale.ts";
import { isAttack, type Planned } from "./order.ts";
import { fightAtRest, isRolling, orderCommands, standOff } from "./ordering.ts";
import { isStillCasting, whyCompelled, whyNoOrder } from "./orders.ts";
import { planFor } from "./plan.ts";
import { beginRound } from "./round.ts";
import { isOut, joinedIn, standsFor } from "./sides.ts";

export const whyNotPass = (world: World): Refusal | undefined =>
  everyoneIn(world.characters).some(({ side, scene }) => side === "party" && scene in world.state.fights)
    ? refusal("in-fight", "The party is in a fight, so end that first.")
    : undefined;

const begin = command({
  type: "roa.begin-fight",
  summary:
    "Starts a fight in this scene. Everyone has an order at once. A `surprised` side can only defend in round 1. With no map, the foes may be some `yards` off.",
  by: "storyteller",
  fields: { surprised: z.enum(["party", "foe"]).optional(), yards: field.whole(0, 10_000).optional() },
  decide({ surprised, yards }, turn) {
    const { scene, state, time } = turn.world;
    if (scene in state.fights) refuse("in-fight", "A fight is going on already.");
    turn.meetFoes();
    turn.record({ type: "fight-began", scene, id: turn.newId() });
    const beatenBefore = castOf(turn.world, scene).flatMap((each) =>
      each.side === "foe" && isOut(each) ? [each.id] : [],
    );
    if (beatenBefore.length > 0) turn.record({ type: "fight-changed", scene, fields: { beatenBefore } });
    if (yards)
      standOff(
        turn,
        castOf(turn.world, scene).flatMap(({ id, side }) => (side === "foe" ? [id] : [])),
        yards,
      );
    for (const { id, side } of castOf(turn.world, scene)) {
      if (side === surprised) turn.setCondition(id, { name: SURPRISED, until: time + ROUND_SECONDS });
    }
    const how = surprised ? `, and ${surprised === "party" ? "the party is" : "the foes are"} surprised` : "";
    turn.tell({
      style: "notice",
      icon: "melee",
      title: `A fight begins${yards ? ` at ${counted(yards, "yard")}` : ""}${how}`,
    });
  },
});

/** There were foes in sight, and all that joined in are out of it for good. */
export function isWon(world: World): boolean {
  const fight = world.state.fights[world.scene];
  const seen = castOf(world, world.scene).filter(({ side, hidden }) => side === "foe" && !hidden);
  const joined = fight && joinedIn(world, fight);
  const foes = seen.some(({ id }) => joined?.includes(id)) ? seen.filter(({ id }) => joined?.includes(id)) : seen;
  const rises = (each: RoaCharacter) =>
    willRise(each) && powersOf(each, "round").some(({ name }) => each.sheet.powersMet?.includes(name));
  return foes.length > 0 && !foes.some((each) => standsFor(world, each, "foe") || rises(each));
}

/** No foe is left standing, and nobody has anything to do. */
function isOver(world: World, fight: Fight): boolean {
  const isIdle = (order: Planned) =>
    ["wait", "defend"].includes(order.kind) ||
    (isAttack(order) && order.target === undefined && !order.to) ||
    (order.kind === "cast" && order.ready);
  const idle = Object.values(planFor(world, fight).orders).every(isIdle);
  return (
    idle &&
    !castOf(world, world.scene).some(willRise) &&
    (isWon(world) || !castOf(world, world.scene).some(({ side }) => side === "foe"))
  );
}

function fightOn(turn: Turn, automatic: boolean): void {
  const fight = fightAtRest(turn);
  if (isOver(turn.world, fight))
    refuse("won", "No foe is left standing and nobody has anything to do, so end the fight.");
  beginRound(turn, fight, automatic);
}

export function openRound(world: World): Round | undefined {
  const fight = world.state.fights[world.scene];
  if (!fight || isRolling(world)) return undefined;
  if (isWon(world)) return { number: fight.round, yetToAct: [], won: true };
  const undecided = castOf(world, world.scene).filter(
    (each) =>
      each.side === "party" &&
      fight.orders[each.id]?.round !== fight.round &&
      !whyNoOrder(each) &&
      !whyCompelled(each) &&
      !isStillCasting(fight, each),
  );
  return { number: fight.round, yetToAct: undecided.map(({ id }) => id) };
}

export function endRound(turn: Turn): void {
  const fight = fightAtRest(turn);
  if (isOver(turn.world, fight)) endFight(turn, fight);
  else beginRound(turn, fight, true);
}

const fightRound = command({
  type: "roa.fight-round",
  summary: "Rolls the round on the orders as they stand. It lands when the players have made their rolls.",
  by: "storyteller",
  fields: {},
  decide: (_, turn) => fightOn(turn, optionsOf(turn.world.settings).roundsAtOnce),
});

const LONGEST_RUN = 20;

/** Each fighter's round is a card, so a great battle runs on for fewer rounds. */
const MOST_CARDS = 300;

/** What a player would want to stop for: a wound of their own, a foe's change of state, or an order that has run out. */
function situation(turn: Turn): string {
  const { world } = turn;
  const orders = planFor(world, fightAtRest(turn)).orders;
  const inSight = castOf(world, world.scene).filter(({ hidden }) => !hidden);
  return JSON.stringify(
    inSight.map(({ id, side, sheet, conditions }) => [
      side === "party" ? sheet.damage : statusOf(sheet),
      conditions,
      orders[id]?.kind,
    ]),
  );
}

const runOn = command({
  type: "roa.run-on",
  summary: `Rolls round after round for everyone, until something changes or ${LONGEST_RUN} have gone by. A great battle stops sooner.`,
  by: "storyteller",
  fields: {},
  *steps(_, turn) {
    const before = situation(turn);
    const rounds = Math.max(
      1,
      Math.min(LONGEST_RUN, Math.floor(MOST_CARDS / castOf(turn.world, turn.world.scene).length)),
    );
    for (let round = 0; round < rounds; round++) {
      fightOn(turn, true);
      if (isRolling(turn.world) || situation(turn) !== before) return;
      yield (round + 1) / rounds;
    }
    turn.tell({
      style: "notice",
      icon: "melee",
      title: `${counted(rounds, "round has", "rounds have")} gone by, and nothing has changed`,
    });
  },
});

const end = command({
  type: "roa.end-fight",
  summary:
    "Ends the fight. Unless the party was driven off, thrown weapons are picked up again, and fallen foes leave their things on the ground.",
  by: "storyteller",
  fields: {},
  decide: (_, turn) => endFight(turn, fightAtRest(turn)),
});

export const fightCommands = [begin, ...orderCommands, fightRound, runOn, moraleCommand, end];
