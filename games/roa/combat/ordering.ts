import { z } from "zod";
import { hasCondition, whoKnowsSheet } from "../../../src/kit/character.ts";
import * as field from "../../../src/kit/fields.ts";
import { put } from "../../../src/kit/keyed.ts";
import type { Point } from "../../../src/kit/maps/plan.ts";
import { counted, listed, named } from "../../../src/kit/phrase.ts";
import { refuse, refuseIf } from "../../../src/kit/refusal.ts";
import { FLED } from "../character/conditions.ts";
import { blowsByHand, holdsFlame } from "../character/fighting.ts";
import { isForMelee, mustStow, readiedWith, weaponsOf } from "../character/gear.ts";
import { isDead } from "../character/health.ts";
import { wayFields } from "../magic/fields.ts";
import { isHostile } from "../magic/spell.ts";
import { rangeOfPower } from "../powers/aiming.ts";
import { tacticNames } from "../rules/tactics.ts";
import type { RoaCharacter } from "../sheet.ts";
import type { Fight } from "../state.ts";
import { castOf, command, type Turn, type World } from "../types.ts";
import { whyNotThere } from "./distances.ts";
import { Footing, speedOf } from "./footing.ts";
import { standingOrder } from "./instinct.ts";
import { isAttack, type Order, orderKinds } from "./order.ts";
import { whyCompelled, whyNoOrder, whyNotAgain, whyNotOrder } from "./orders.ts";
import { whyNotHarm } from "./sides.ts";

// The commands that say what fighters do.

export const isRolling = (world: World): boolean =>
  world.actions.some((action) => action.type === "round" && action.scene === world.scene);

/** The fight in this scene, between two rounds. */
export function fightAtRest({ world }: Turn): Fight {
  const fight = world.state.fights[world.scene] ?? refuse("no-fight", "There is no fight going on.");
  return isRolling(world) ? refuse("under-way", "This round is being rolled, so wait until it ends.") : fight;
}

function checkTarget(turn: Turn, character: RoaCharacter, order: Order): void {
  const hostile =
    isAttack(order) ||
    order.kind === "power" ||
    character.sheet.spells.some((spell) => spell.name === order.spell && isHostile(spell));
  for (const id of [order.target ?? [], order.targets ?? []].flat()) {
    const other = turn.seen(id);
    if (hostile) refuseIf(whyNotHarm(turn.world, character, other));
  }
  if (order.target === undefined) return;
  const target = turn.seen(order.target);
  if (target.scene !== character.scene) refuse("elsewhere", `${target.name} is in another scene.`);
  if (!isAttack(order)) return;
  if (target.id === character.id) refuse("own-target", `${character.name} cannot attack themselves.`);
  if (target.hidden) refuse("hidden-target", `Reveal ${target.name} before anyone attacks it.`);
  if (isDead(target)) refuse("dead", `${target.name} is dead.`);
  if (hasCondition(target, FLED)) refuse("fled", `${target.name} has fled.`);
}

function checkSquares({ world }: Turn, character: RoaCharacter, { kind, to, at, power: name = "" }: Order): void {
  const ground = world.ground();
  if (to && !(ground.terrain?.holds(to) && ground.placeOf(character.id))) refuse("off-map", "That is off the map.");
  const power = kind === "power" ? named(character.sheet.powers ?? [], name) : undefined;
  refuseIf(at && power?.area && whyNotThere(world, character, power.area, at, rangeOfPower(power)));
}

/** Naming a weapon to strike or shoot with also takes it in hand. */
function takeInHand(turn: Turn, character: RoaCharacter, order: Order): void {
  if (order.weapon === undefined || order.kind === "throw" || !isAttack(order)) return;
  const weapon = weaponsOf(character).find(({ id, quantity }) => id === order.weapon && quantity > 0);
  if (!weapon || (order.kind !== "shoot" && !isForMelee(weapon)))
    refuse("no-weapon", `${character.name} has no such weapon to fight with.`);
  if (weapon.ready) return;
  for (const gear of mustStow(character, weapon)) turn.setBelonging(character.id, { ...gear, ready: false });
  for (const gear of readiedWith(character, weapon)) turn.setBelonging(character.id, { ...gear, ready: true });
}

function give(turn: Turn, character: RoaCharacter, order: Order): void {
  const { world } = turn;
  if (character.scene !== world.scene) refuse("elsewhere", `${character.name} is in another scene.`);
  checkTarget(turn, character, order);
  refuseIf(turn.actor.storyteller ? undefined : whyCompelled(character));
  refuseIf(whyNotAgain(world, character) ?? whyNotOrder(world, character, order));
  checkSquares(turn, character, order);
  if (order.unarmed === "torch" && !holdsFlame(character))
    refuse("no-weapon", `${character.name} has no burning torch.`);
  takeInHand(turn, character, order);
  turn.record({ type: "ordered", scene: world.scene, character: character.id, order });
}

const characters = z.array(field.id).min(1).max(200);

const giveOrder = command({
  type: "roa.order",
  summary:
    "Says what characters do this round, and from now on. An attack with no `target` finds its own, and the way there.",
  by: "player",
  fields: {
    characters,
    kind: z.enum(orderKinds),
    ...wayFields,
    unarmed: z.enum(blowsByHand).optional(),
    tactic: z.enum(tacticNames).optional(),
    distance: field.whole(0, 10_000).optional(),
    spell: field.name.optional(),
    power: field.name.optional(),
    cover: field.whole(0, 100).optional(),
    to: field.square.optional().describe("The square to go to, and then to hold."),
    hold: z.boolean().optional().describe("Stays in place, and strikes whoever comes."),
    ready: z.boolean().optional().describe("Holds a spell or a shot until there is a mark for it."),
    text: field.line(200).min(1, "cannot be empty").optional(),
  },
  decide({ characters, ...order }, turn) {
    const fighters = characters.map((id) => turn.played(id));
    fightAtRest(turn);
    for (const character of fighters) give(turn, character, { ...order, ...(order.to && { hold: true }) });
  },
});

/** In a fight, a walk is an order. One of no more than a step goes with whatever else they are doing. */
export function walk(turn: Turn, id: string, { to, distance }: { to: Point; distance: number }): "walked" | "ordered" {
  const character = turn.seen(id);
  const { world } = turn;
  if (speedOf(world, character) === 0) refuse("held", `${character.name} cannot walk just now.`);
  if (!(character.scene in world.state.fights)) return "walked";
  const fight = fightAtRest(turn);
  const order = standingOrder(world, fight, character);
  const keeps = distance <= new Footing(world, fight).step && (isAttack(order) || order.kind === "defend");
  give(turn, character, { ...(keeps ? { ...order, target: undefined } : { kind: "move" }), to, hold: true });
  return "ordered";
}

const adjust = command({
  type: "roa.adjust-orders",
  summary:
    "Adds a named `value` to characters' rolls in this fight, or lets them reach `anywhere`, until it is changed. With neither, ends that.",
  by: "storyteller",
  fields: {
    characters,
    name: field.name.default("Situation"),
    value: field.whole(-200, 200).default(0),
    anywhere: z.boolean().default(false),
  },
  decide({ characters, ...adjustment }, turn) {
    const fighters = characters.map((id) => turn.seen(id));
    const { name, value, anywhere } = adjustment;
    const kept = value !== 0 || anywhere ? adjustment : undefined;
    const adjusted = fighters.reduce((all, { id }) => put(all, id, kept), fightAtRest(turn).adjusted ?? {});
    turn.record({ type: "fight-changed", scene: turn.world.scene, fields: { adjusted } });
    const words = [
      ...(value === 0 ? [] : [`${name} ${value > 0 ? "+" : "−"}${Math.abs(value)}`]),
      ...(anywhere ? ["in reach of anyone"] : []),
    ];
    for (const each of fighters)
      turn.tell({
        style: "notice",
        icon: "pen",
        audience: whoKnowsSheet(each),
        title: `${each.name}: ${listed(words) || "no adjustment"}`,
        rule: "ground",
      });
  },
});

/** With no map: puts characters so many yards beyond the foremost of the party. */
export function standOff(turn: Turn, ids: readonly string[], yards: number): void {
  const { world } = turn;
  if (world.ground().terrain) refuse("on-map", "This scene has a map, so move their tokens instead.");
  const { line = {} } = fightAtRest(turn);
  const party = castOf(world, world.scene).filter(({ id, side }) => side === "party" && !ids.includes(id));
  const front = party.length > 0 ? Math.max(...party.map(({ id }) => line[id] ?? 0)) : 0;
  const fields = { line: { ...line, ...Object.fromEntries(ids.map((id) => [id, front + yards])) } };
  turn.record({ type: "fight-changed", scene: world.scene, fields });
}

const setDistance = command({
  type: "roa.set-distance",
  summary: "With no map, says how many `yards` from the party some characters are. Closing uses them up.",
  by: "storyteller",
  fields: { characters, yards: field.whole(0, 10_000) },
  decide({ characters, yards }, turn) {
    const seen = characters.map((id) => turn.seen(id)).filter(({ hidden }) => !hidden);
    standOff(turn, characters, yards);
    const title = `${listed(seen.map(({ name }) => name))} ${seen.length > 1 ? "are" : "is"} ${counted(yards, "yard")} off`;
    if (seen.length > 0) turn.tell({ style: "notice", icon: "person", title, rule: "ground" });
  },
});

/** What is told from here on is part of the fight's round. */
export const enterRound = (turn: Turn, fight?: Fight): void =>
  turn.inRound(fight && { fight: fight.id ?? turn.world.scene, number: fight.round });

/** For a magic system: in a fight, working its magic is all that a character does this round. */
export function spendRound(turn: Turn, id: string): void {
  const character = turn.seen(id);
  if (!(character.scene in turn.world.state.fights)) return;
  enterRound(turn, fightAtRest(turn));
  refuseIf(whyNoOrder(character) ?? whyNotAgain(turn.world, character));
  refuseIf(turn.actor.storyteller ? undefined : whyCompelled(character));
  const order = { kind: "other", text: "Works magic", done: true } as const;
  turn.record({ type: "ordered", scene: character.scene, character: id, order });
}

export const orderCommands = [giveOrder, adjust, setDistance];
