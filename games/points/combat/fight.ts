import { z } from "zod";
import { whoSees } from "../../../src/kit/character.ts";
import * as field from "../../../src/kit/fields.ts";
import { listed } from "../../../src/kit/phrase.ts";
import { refuse } from "../../../src/kit/refusal.ts";
import { actorCalled, besides, canAct, checkNoBlowWaits, isStanding, whyCannotPay } from "../actions/spending.ts";
import { bestAttacks, doerOf } from "../character/ratings.ts";
import { type PointsCharacter, standingOrders } from "../sheet.ts";
import type { Fight } from "../state.ts";
import { command, setOnSheet, type Turn } from "../types.ts";
import { exchange } from "./attacks.ts";
import { approach } from "./movement.ts";
import {
  beginFight,
  beginRound,
  endFight,
  endFightIfWon,
  enterRound,
  fightIn,
  inSight,
  takeTurn,
  yetToAct,
} from "./rounds.ts";

const fightOf = ({ world }: Turn): Fight => fightIn(world) ?? refuse("no-fight", "There is no fight going on.");

const tellOfAdvance = (turn: Turn, { name }: PointsCharacter, target: PointsCharacter) =>
  turn.tell({ style: "notice", icon: "person", title: `${name} makes for ${target.name}` });

/** Their best attack that they can pay for, on their last opponent or else the nearest enemy that they can get at. */
function attackByOrder(turn: Turn, id: string, onWeakest = false): boolean {
  const { world } = turn;
  const attacker = world.characters[id];
  if (!attacker || !canAct(world, attacker)) return false;
  const enemy = attacker.side === "party" ? "foe" : "party";
  const ground = world.ground();
  const away = (each: PointsCharacter) => ground.distance(id, each.id) ?? 0;
  const enemies = inSight(world)
    .filter((each) => each.side === enemy && isStanding(world, each))
    .sort((a, b) => away(a) - away(b));
  const hurt = onWeakest ? enemies.find(({ sheet }) => sheet.wounds > 0) : undefined;
  const last = enemies.find((each) => each.id === fightOf(turn).opponents[id]);
  const attacks = bestAttacks(doerOf(attacker)).filter(({ rating }) => !whyCannotPay(world, attacker, rating.total));
  const waysTo = (enemy: PointsCharacter) =>
    attacks.map((attack) => ({ attack, way: approach(turn, attacker, enemy, attack.kind) }));
  const wanted = [hurt ?? [], last ?? [], enemies].flat();
  const target = wanted.find((each) => waysTo(each).some(({ way }) => way?.arrives !== false)) ?? wanted[0];
  const ways = target ? waysTo(target) : [];
  const { attack, way } = ways.find((each) => each.way?.arrives !== false) ?? ways[0] ?? {};
  if (!target || !attack) return false;
  way?.walkThere();
  if (way?.arrives === false) {
    tellOfAdvance(turn, attacker, target);
    return true;
  }
  exchange(turn, { attacker, target, attack, overseen: false });
  return true;
}

/** The party's standing orders, then the foes. */
export function endRound(
  turn: Turn,
  { foesAttack = true, onWeakest = false, text = "", attacking = [] as readonly string[] } = {},
): void {
  const left = yetToAct(turn.world, fightOf(turn));
  enterRound(turn);
  const idle: PointsCharacter[] = [];
  for (const each of left.filter(({ side }) => side === "party")) {
    const attacks = each.sheet.standingOrder === "attack" || attacking.includes(each.id);
    if (!attacks || !attackByOrder(turn, each.id)) idle.push(each);
  }
  if (idle.length > 0) {
    const title = `${listed(idle.map(({ name }) => name))} ${idle.length === 1 ? "does" : "do"} nothing this round`;
    turn.tell({ style: "notice", icon: "time", title });
  }
  turn.say(text);
  for (const { id, side } of left) if (foesAttack && side === "foe") attackByOrder(turn, id, onWeakest);

  endFightIfWon(turn);
  const fight = fightIn(turn.world);
  if (fight) beginRound(turn, { ...fight, round: fight.round + 1, acted: [], walked: {} });
}

const begin = command({
  type: "points.begin-fight",
  summary: "Begins round 1 before anyone has attacked, so that the players are called to act.",
  by: "storyteller",
  fields: {},
  decide(_, turn) {
    if (fightIn(turn.world)) refuse("in-fight", "A fight is going on already.");
    turn.meetFoes();
    const up = inSight(turn.world).filter((each) => isStanding(turn.world, each));
    if (!up.some(({ side }) => side === "foe") || !up.some(({ side }) => side === "party")) {
      refuse("no-sides", "A fight needs one of the party and a foe, both standing and in sight.");
    }
    beginFight(turn);
  },
});

const foesTurn = command({
  type: "points.end-round",
  summary: "Posts `text` for the foes and ends the round. Whoever has not acted follows their standing order.",
  by: "storyteller",
  fields: {
    text: field.prose.default(""),
    foesAttack: z.boolean().default(true),
    onWeakest: z.boolean().default(false).describe("The foes go for someone who is hurt."),
    attacking: z.array(field.id).max(200).default([]).describe("These attack, whatever their standing order."),
  },
  decide: (how, turn) => endRound(turn, how),
});

const end = command({
  type: "points.end-fight",
  summary: "Ends the fight. One also ends by itself when a side has nobody left standing.",
  by: "storyteller",
  fields: {},
  decide(_, turn) {
    fightOf(turn);
    endFight(turn);
  },
});

const pass = command({
  type: "points.pass",
  summary: "Ends a character's turn in a fight, and spends nothing.",
  by: "player",
  fields: { character: field.id },
  decide({ character: id }, turn) {
    const character = turn.able(id, "mind");
    checkNoBlowWaits(turn.world, character);
    fightOf(turn);
    takeTurn(turn, character);
    turn.tell({ style: "notice", icon: "time", audience: whoSees(character), title: `${character.name} passes` });
  },
});

const closeIn = command({
  type: "points.close-in",
  summary: "Spends a character's turn in a fight on walking as far towards a `target` as they can.",
  by: "player",
  fields: { character: field.id, target: field.id },
  decide({ character: id, target: targetId }, turn) {
    const character = actorCalled(turn, id);
    const target = besides(turn, character, targetId);
    fightOf(turn);
    takeTurn(turn, character);
    const way = approach(turn, character, target, "melee") ?? refuse("in-reach", `${target.name} is in reach already.`);
    way.walkThere();
    tellOfAdvance(turn, character, target);
  },
});

const order = command({
  type: "points.set-standing-order",
  summary: "Says what a character does when a round ends before they have acted.",
  by: "player",
  fields: { character: field.id, order: z.enum(standingOrders) },
  decide: ({ character, order }, turn) => setOnSheet(turn, turn.played(character).id, { standingOrder: order }),
});

export const fightCommands = [begin, foesTurn, end, pass, closeIn, order];
