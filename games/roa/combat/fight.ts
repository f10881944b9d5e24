import { z } from "zod";
import { everyoneIn } from "../../../src/kit/cast.ts";
import { hasCondition } from "../../../src/kit/character.ts";
import * as field from "../../../src/kit/fields.ts";
import type { Round } from "../../../src/kit/module.ts";
import { refusal, type Refusal, refuse, refuseIf } from "../../../src/kit/refusal.ts";
import { isForMelee, mustStow, readiedWith, weaponsOf } from "../character/gear.ts";
import { FLED, isDead, isDown, statusOf, SURPRISED } from "../character/health.ts";
import { wayFields } from "../magic/fields.ts";
import { ROUND_SECONDS } from "../rules/combat.ts";
import { tacticNames } from "../rules/tactics.ts";
import { optionsOf } from "../settings.ts";
import type { RoaCharacter } from "../sheet.ts";
import type { Fight } from "../state.ts";
import { command, type Turn, type World } from "../types.ts";
import { endFight } from "./aftermath.ts";
import { castingsOfRound } from "./castings.ts";
import { isAttack, type Order, orderKinds } from "./order.ts";
import { castOf, isStillCasting, ordersFor, whyNoOrder, whyNotAgain, whyNotOrder } from "./orders.ts";

export const isRolling = (world: World): boolean =>
  world.actions.some((action) => action.type === "round" && action.scene === world.scene);

export const whyNotPass = (world: World): Refusal | undefined =>
  everyoneIn(world.characters).some(({ side, scene }) => side === "party" && scene in world.state.fights)
    ? refusal("in-fight", "The party is in a fight, so end that first.")
    : undefined;

/** The fight in this scene, between two rounds. */
function fightAtRest({ world }: Turn): Fight {
  const fight = world.state.fights[world.scene] ?? refuse("no-fight", "There is no fight going on.");
  return isRolling(world) ? refuse("under-way", "This round is being rolled, so wait until it ends.") : fight;
}

const begin = command({
  type: "roa.begin-fight",
  summary:
    "Starts a fight in this scene. Everyone has an order at once. A `surprised` side can only defend in round 1.",
  by: "storyteller",
  fields: { surprised: z.enum(["party", "foe"]).optional() },
  decide({ surprised }, turn) {
    const { scene, state, time } = turn.world;
    if (scene in state.fights) refuse("in-fight", "A fight is going on already.");
    turn.record({ type: "fight-began", scene });
    for (const { id, side } of castOf(turn.world, scene)) {
      if (side === surprised) turn.setCondition(id, { name: SURPRISED, until: time + ROUND_SECONDS });
    }
    const how = surprised ? `, and ${surprised === "party" ? "the party is" : "the foes are"} surprised` : "";
    turn.tell({ style: "notice", icon: "melee", title: `A fight begins${how}` });
  },
});

function checkTarget(turn: Turn, character: RoaCharacter, order: Order): void {
  for (const id of order.targets ?? []) turn.seen(id);
  if (order.target === undefined) return;
  const target = turn.seen(order.target);
  if (target.scene !== character.scene) refuse("elsewhere", `${target.name} is in another scene.`);
  if (!isAttack(order)) return;
  if (target.id === character.id) refuse("own-target", `${character.name} cannot attack themselves.`);
  if (target.hidden) refuse("hidden-target", `Reveal ${target.name} before anyone attacks it.`);
  if (isDead(target)) refuse("dead", `${target.name} is dead.`);
  if (hasCondition(target, FLED)) refuse("fled", `${target.name} has fled.`);
}

/** Naming a weapon to strike or shoot with also takes it in hand. */
function takeUp(turn: Turn, character: RoaCharacter, order: Order): void {
  if (order.weapon === undefined || order.kind === "throw" || !isAttack(order)) return;
  const weapon = weaponsOf(character).find(({ id, quantity }) => id === order.weapon && quantity > 0);
  if (!weapon || (order.kind !== "shoot" && !isForMelee(weapon))) {
    refuse("no-weapon", `${character.name} has no such weapon to fight with.`);
  }
  if (weapon.ready) return;
  for (const gear of mustStow(character, weapon)) turn.setBelonging(character.id, { ...gear, ready: false });
  for (const gear of readiedWith(character, weapon)) turn.setBelonging(character.id, { ...gear, ready: true });
}

const giveOrder = command({
  type: "roa.order",
  summary: "Says what characters do this round, and from now on. An attack with no `target` finds its own.",
  by: "player",
  fields: {
    characters: z.array(field.id).min(1).max(200),
    kind: z.enum(orderKinds),
    ...wayFields,
    unarmed: z.enum(["punch", "kick"]).optional(),
    tactic: z.enum(tacticNames).optional(),
    distance: field.whole(0, 10_000).optional(),
    spell: field.name.optional(),
    cover: field.whole(0, 100).optional(),
    text: field.line(200).min(1, "cannot be empty").optional(),
  },
  decide({ characters, ...order }, turn) {
    const fighters = characters.map((id) => turn.played(id));
    fightAtRest(turn);
    for (const character of fighters) {
      const { id } = character;
      if (character.scene !== turn.world.scene) refuse("elsewhere", `${character.name} is in another scene.`);
      checkTarget(turn, character, order);
      refuseIf(whyNotAgain(turn.world, character) ?? whyNotOrder(turn.world, character, order));
      takeUp(turn, character, order);
      turn.record({ type: "ordered", scene: turn.world.scene, character: id, order });
    }
  },
});

/** For a magic system: in a fight, working its magic is all that a character does this round. */
export function spendRound(turn: Turn, id: string): void {
  const character = turn.seen(id);
  if (!(character.scene in turn.world.state.fights)) return;
  fightAtRest(turn);
  refuseIf(whyNoOrder(character) ?? whyNotAgain(turn.world, character));
  const order = { kind: "other", text: "Works magic", done: true } as const;
  turn.record({ type: "ordered", scene: character.scene, character: id, order });
}

/** There were foes in sight, and all are down or gone. */
export function isWon(world: World): boolean {
  const foes = castOf(world, world.scene).filter(({ side, hidden }) => side === "foe" && !hidden);
  return foes.length > 0 && foes.every((each) => isDown(each) || hasCondition(each, FLED));
}

/** No foe is left standing, and nobody has anything to do. */
function isOver(world: World, fight: Fight): boolean {
  const idle = Object.values(ordersFor(world, world.scene, fight)).every(
    ({ kind }) => kind === "wait" || kind === "defend",
  );
  return idle && (isWon(world) || !castOf(world, world.scene).some(({ side }) => side === "foe"));
}

function beginRound(turn: Turn, automatic: boolean): void {
  const fight = fightAtRest(turn);
  const { world } = turn;
  if (isOver(world, fight)) refuse("won", "No foe is left standing and nobody has anything to do, so end the fight.");
  const orders = ordersFor(world, world.scene, fight);
  const title = `Round ${fight.round}`;
  turn.tell({ style: "heading", title });
  const castings = castingsOfRound(turn, fight, orders);
  const characters = [...Object.keys(orders), ...castings.flatMap(({ targets }) => targets)];
  turn.begin({ type: "round", scene: world.scene, orders, castings }, { title, characters, automatic });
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
      !isStillCasting(fight, each),
  );
  return { number: fight.round, yetToAct: undecided.map(({ id }) => id) };
}

export function endRound(turn: Turn): void {
  const fight = fightAtRest(turn);
  if (isOver(turn.world, fight)) endFight(turn, fight);
  else beginRound(turn, true);
}

const fightRound = command({
  type: "roa.fight-round",
  summary: "Rolls the round on the orders as they stand. It lands when the players have made their rolls.",
  by: "storyteller",
  fields: {},
  decide: (_, turn) => beginRound(turn, optionsOf(turn.world.settings).roundsAtOnce),
});

const LONGEST_RUN = 20;

/** What a player would want to stop for: a wound of their own, a foe's change of state, or an order that has run out. */
function situation(turn: Turn): string {
  const { world } = turn;
  const orders = ordersFor(world, world.scene, fightAtRest(turn));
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
  summary: `Rolls round after round for everyone, until something changes or ${LONGEST_RUN} have gone by.`,
  by: "storyteller",
  fields: {},
  *steps(_, turn) {
    const before = situation(turn);
    for (let round = 0; round < LONGEST_RUN; round++) {
      beginRound(turn, true);
      if (isRolling(turn.world) || situation(turn) !== before) return;
      yield (round + 1) / LONGEST_RUN;
    }
    turn.tell({ style: "notice", icon: "melee", title: `${LONGEST_RUN} rounds have gone by, and nothing has changed` });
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

export const fightCommands = [begin, giveOrder, fightRound, runOn, end];
