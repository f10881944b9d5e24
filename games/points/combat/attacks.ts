import { z } from "zod";
import type { Audience } from "../../../src/kit/audience.ts";
import { withAftermath } from "../../../src/kit/blows.ts";
import type { Row } from "../../../src/kit/card.ts";
import { whoKnowsSheet } from "../../../src/kit/character.ts";
import * as field from "../../../src/kit/fields.ts";
import { phrase, secret } from "../../../src/kit/phrase.ts";
import { refuse, refuseIf } from "../../../src/kit/refusal.ts";
import { tally } from "../../../src/kit/tally.ts";
import { actorCalled, besides, checkCanPay, checkNoBlowWaits, meansOf, spend } from "../actions/spending.ts";
import {
  armorRating,
  type Attack,
  attackName,
  attackRating,
  bestAttacks,
  doerOf,
  whyNotAttackWith,
} from "../character/ratings.ts";
import { attackKinds, damageOf, lands, ratingText, spentOn } from "../rules/actions.ts";
import { optionsOf } from "../settings.ts";
import { isDown, type PointsCharacter } from "../sheet.ts";
import { command, type Turn } from "../types.ts";
import { approach, canAttack, RANGE } from "./movement.ts";
import { beginFight, fightIn, setFight, takeTurn } from "./rounds.ts";
import { deal } from "./wounds.ts";

const icons = { melee: "melee", ranged: "missile", magic: "magic" } as const;

interface Strike {
  readonly attacker: PointsCharacter;
  readonly target: PointsCharacter;
  readonly attack: Attack;
  /** The Storyteller chose this very blow, so it need not wait for them. */
  readonly overseen: boolean;
}

/** Tells of one attack against one armor rating, and says whether it hit. */
function strike(turn: Turn, { attacker, target, attack, overseen }: Strike, response: boolean): boolean {
  const { rating, kind } = attack;
  const armor = armorRating(doerOf(target), kind);
  const hit = lands(rating.total, armor.total);
  const spent = response ? 0 : spentOn(rating.total, hit);
  if (spent > 0) spend(turn, attacker.id, spent);

  const rule = optionsOf(turn.world.settings).damage;
  const [own, theirs] = [whoKnowsSheet(attacker), whoKnowsSheet(target)];
  const audience: Audience = rule === "printed" || theirs === "everyone" ? own : theirs;
  const label = rule === "printed" ? `Level ${rating.level} × ${rating.total}` : `${rating.total} − ${armor.total} + 1`;
  const working = tally([{ label: `${label} =`, value: damageOf(rating, armor.total, rule), audience }]);
  const cause = `${attacker.name}’s ${response ? "response" : "attack"}`;
  const before = turn.world;
  const told = deal(turn, { kind: "blow", character: target.id, attacker: attacker.id, cause, working }, { overseen });
  if (turn.imagined) return hit;
  const rows: Row[] = [
    { label: attackName(kind), text: ratingText(rating), audience: own },
    { label: "Armor rating", text: ratingText(armor), audience: theirs },
    { label: "Action points", text: response ? "A response is free" : `${spent} spent`, audience: own },
  ];
  const means = attack.item ?? attack.skill;
  const how = means ? secret(` with ${means.name}`, "", own) : "";
  // A round's summary would otherwise show a blow by someone who has passed.
  const manner = response
    ? secret(means ? `${means.name}, in response` : "In response", "In response", own)
    : secret(means?.name ?? "", "", own);
  const blow = { by: attacker, at: target, with: manner, outcomes: told.outcomes };
  turn.tell({
    ...told,
    icon: icons[kind],
    title: phrase`${attacker.name} ${response ? "strikes back at" : "attacks"} ${target.name}${how}`,
    badge: hit ? { text: "Hit", tone: "good" } : { text: "Miss", tone: "bad" },
    rows,
    blows: withAftermath([{ ...blow, result: hit ? "hit" : "miss" }], before, turn.world),
    rule: "points-combat",
  });
  return hit;
}

/** An attack, and the response to it if it fails. A response provokes none. */
export function exchange(turn: Turn, first: Strike): void {
  const { attacker, target } = first;
  const fight = fightIn(turn.world);
  if (fight)
    setFight(turn, { ...fight, opponents: { ...fight.opponents, [attacker.id]: target.id, [target.id]: attacker.id } });
  if (strike(turn, first, false) || turn.world.whyNotAct(target, "body")) return;
  const attack = bestAttacks(doerOf(target)).find(({ kind }) =>
    canAttack(turn.world.ground(), target.id, attacker.id, kind),
  );
  if (attack) strike(turn, { attacker: target, target: attacker, attack, overseen: false }, true);
}

export const attackCommand = command({
  type: "points.attack",
  summary:
    "Attacks with an attribute, one `skill` and one equipped `item`. On a map the attacker walks there. The first attack on a foe begins a fight.",
  by: "player",
  fields: {
    character: field.id,
    target: field.id,
    kind: z.enum(attackKinds),
    skill: field.line(170).optional(),
    item: field.id.optional(),
    anywhere: z.boolean().default(false).describe("For the Storyteller: it reaches, whatever the map says."),
    text: field.prose.default(""),
  },
  decide({ character: id, target: targetId, kind, text, anywhere, ...called }, turn) {
    const attacker = actorCalled(turn, id);
    const target = besides(turn, attacker, targetId);
    if (target.id === id) refuse("own-target", `${attacker.name} cannot attack themselves.`);
    if (isDown(target.sheet)) refuse("down", `${target.name} is ${target.sheet.dead ? "dead" : "down"}.`);
    checkNoBlowWaits(turn.world, target);
    const means = meansOf(turn.world, attacker, called);
    refuseIf(whyNotAttackWith(kind, means));
    const rating = attackRating(doerOf(attacker), kind, means);
    checkCanPay(turn.world, attacker, rating.total);

    const sides = [attacker.side, target.side];
    if (!fightIn(turn.world) && sides.includes("party") && sides.includes("foe")) beginFight(turn);
    takeTurn(turn, attacker);
    if (anywhere && !turn.actor.storyteller) refuse("forbidden", "Only the Storyteller can overrule the map.");
    const way = anywhere ? undefined : approach(turn, attacker, target, kind);
    if (way && !way.arrives)
      refuse(
        "out-of-reach",
        `${attacker.name} cannot get ${kind === "melee" ? "to" : `a clear ${RANGE} metres from`} ${target.name} this round. Close in on the map first.`,
      );
    way?.walkThere();
    turn.say(text, id);
    exchange(turn, { attacker, target, attack: { ...means, kind, rating }, overseen: turn.actor.storyteller });
  },
});
