import { z } from "zod";
import * as field from "../../../kernel/fields.ts";
import { refuse, refuseIf } from "../../../kernel/refusal.ts";
import { isForMelee, mustStow, weaponsOf } from "../character/gear.ts";
import { isDead } from "../character/health.ts";
import { isAttack, orderKinds, type Order } from "../order.ts";
import type { RoaCharacter } from "../sheet.ts";
import type { Fight } from "../state.ts";
import { characterIn, command, type Turn, type World } from "../terms.ts";
import { spendMana } from "./casting.ts";
import { castingFor, ordersFor, whyNotOrder } from "./orders.ts";

export const isRolling = (world: World): boolean =>
  world.actions.some((action) => action.type === "round" && action.scene === world.scene);

/** The fight in the party's scene, between two rounds. */
function fightAtRest({ world }: Turn): Fight {
  const fight = world.state.fights[world.scene] ?? refuse("no-fight", "There is no fight going on.");
  return isRolling(world) ? refuse("under-way", "This round is being rolled, so wait until it ends.") : fight;
}

const begin = command({
  type: "roa.begin-fight",
  summary: "Starts a fight in the party's scene. Everyone there has an order at once, which can be changed.",
  by: "storyteller",
  fields: {},
  decide(_, turn) {
    const { scene, state } = turn.world;
    if (scene in state.fights) refuse("in-fight", "A fight is going on already.");
    turn.record({ type: "fight-began", scene });
    turn.tell({ style: "notice", icon: "melee", title: "A fight begins" });
  },
});

function checkTarget(turn: Turn, character: RoaCharacter, order: Order): void {
  if (order.target === undefined) return;
  const target = turn.seen(order.target);
  if (target.scene !== character.scene) refuse("elsewhere", `${target.name} is in another scene.`);
  if (!isAttack(order)) return;
  if (target.id === character.id) refuse("own-target", `${character.name} cannot attack themselves.`);
  if (target.hidden) refuse("hidden-target", `Reveal ${target.name} before anyone attacks it.`);
  if (isDead(target)) refuse("dead", `${target.name} is dead.`);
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
  turn.setBelonging(character.id, { ...weapon, ready: true });
}

const giveOrder = command({
  type: "roa.order",
  summary: "Says what characters do this round, and from now on. An attack with no `target` finds its own.",
  by: "player",
  fields: {
    characters: z.array(field.id).min(1).max(200),
    kind: z.enum(orderKinds),
    target: field.id.optional(),
    weapon: field.id.optional(),
    unarmed: z.enum(["punch", "kick"]).optional(),
    spell: field.name.optional(),
    cover: field.whole(0, 100).optional(),
    text: field.line(200).min(1, "cannot be empty").optional(),
  },
  decide({ characters, ...order }, turn) {
    fightAtRest(turn);
    for (const id of characters) {
      const character = turn.played(id);
      checkTarget(turn, character, order);
      refuseIf(whyNotOrder(turn.world, character, order));
      takeUp(turn, character, order);
      turn.record({ type: "ordered", scene: turn.world.scene, character: id, order });
    }
  },
});

const fightRound = command({
  type: "roa.fight-round",
  summary: "Rolls the round on the orders as they stand. It lands when the players have made their rolls.",
  by: "storyteller",
  fields: {},
  decide(_, turn) {
    const fight = fightAtRest(turn);
    const { world } = turn;
    const orders = ordersFor(world, world.scene, fight);
    const castings = Object.entries(orders).flatMap(([id, order]) => {
      const casting = order.kind === "cast" ? castingFor(world, characterIn(world, id), order) : undefined;
      return casting && "caster" in casting ? [casting] : [];
    });
    const title = `Round ${fight.round}`;
    turn.tell({ style: "heading", title });
    for (const casting of castings) spendMana(turn, casting);
    const characters = [...Object.keys(orders), ...castings.flatMap(({ target }) => target ?? [])];
    turn.begin({ type: "round", scene: world.scene, orders, castings }, { title, characters });
  },
});

const end = command({
  type: "roa.end-fight",
  summary: "Ends the fight. Thrown weapons are picked up again; arrows are not.",
  by: "storyteller",
  fields: {},
  decide(_, turn) {
    for (const { character, belonging } of fightAtRest(turn).thrown) {
      const gear = turn.world.characters[character]?.belongings.find(({ id }) => id === belonging);
      if (gear) turn.setBelonging(character, { ...gear, quantity: gear.quantity + 1 });
    }
    turn.record({ type: "fight-ended", scene: turn.world.scene });
    turn.tell({ style: "notice", icon: "melee", title: "The fight is over" });
  },
});

export const fightCommands = [begin, giveOrder, fightRound, end];
