import { blowsFor } from "../../../src/kit/blows.ts";
import type { Outcome } from "../../../src/kit/card.ts";
import { whoKnowsSheet } from "../../../src/kit/character.ts";
import * as field from "../../../src/kit/fields.ts";
import { counted } from "../../../src/kit/phrase.ts";
import { refuse } from "../../../src/kit/refusal.ts";
import { tally } from "../../../src/kit/tally.ts";
import { aidRating, boostFor, doerOf } from "../character/ratings.ts";
import { takeTurn } from "../combat/rounds.ts";
import { setWounds } from "../combat/wounds.ts";
import { ratingText } from "../rules/actions.ts";
import { hitPoints } from "../rules/attributes.ts";
import { command, setOnSheet, type Turn } from "../types.ts";
import { actorCalled, besides, checkCanPay, meansOf, spend } from "./spending.ts";

const aidFields = {
  character: field.id,
  target: field.id,
  skill: field.line(170).optional(),
  item: field.id.optional(),
  text: field.prose.default(""),
};

interface Called {
  readonly character: string;
  readonly target: string;
  readonly skill?: string;
  readonly item?: string;
}

function aidOf(turn: Turn, called: Called, use: "boost" | "healing") {
  const helper = actorCalled(turn, called.character);
  const target = besides(turn, helper, called.target);
  if (target.sheet.dead) refuse("dead", `${target.name} is dead.`);
  const { skill, item } = meansOf(turn.world, helper, called);
  if (skill && !skill.uses.includes(use)) refuse("no-use", `${skill.name} is of no use for that.`);
  if (item && !item.traits.uses.includes(use)) refuse("no-use", `${item.name} is of no use for that.`);
  return { helper, target, rating: aidRating(doerOf(helper), { skill, item }) };
}

const boost = command({
  type: "points.boost",
  summary: "Gives an ally action `points` from a character's own pool. A boosting `skill` or `item` can double them.",
  by: "player",
  fields: { ...aidFields, points: field.whole(1, 1_000_000) },
  decide({ points, text, ...called }, turn) {
    const { helper, target, rating } = aidOf(turn, called, "boost");
    if (helper.id === target.id) refuse("own-target", "A boost comes from another character.");
    if (helper.side !== target.side) refuse("no-ally", `${target.name} is not on ${helper.name}’s side.`);
    if (target.sheet.drawn === 0) refuse("full", `${target.name}’s pool is full.`);
    checkCanPay(turn.world, helper, points);
    takeTurn(turn, helper);
    turn.say(text, helper.id);
    spend(turn, helper.id, points);
    const regained = Math.min(boostFor(points, rating), target.sheet.drawn);
    setOnSheet(turn, target.id, { drawn: target.sheet.drawn - regained });
    const audience = whoKnowsSheet(helper);
    turn.tell({
      icon: "magic",
      title: `${helper.name} boosts ${target.name}`,
      blows: [{ by: helper, at: target, result: "effect" }],
      notes: [{ text: `${target.name} regains ${counted(regained, "action point")}.`, audience }],
      rows: [
        ...(rating.total > 0 ? [{ label: "Adds up to", text: ratingText(rating), audience }] : []),
        { label: "Action points", text: `${points} spent`, audience },
      ],
      rule: "points-action-points",
    });
  },
});

const heal = command({
  type: "points.heal",
  summary: "Restores level × (`skill` + `item`) hit points, for as many action points.",
  by: "player",
  fields: aidFields,
  decide({ text, ...called }, turn) {
    const { helper, target, rating } = aidOf(turn, called, "healing");
    if (rating.total === 0) refuse("no-use", "Healing needs a skill, a spell or an item that heals.");
    if (target.sheet.wounds === 0) refuse("unhurt", `${target.name} is unhurt.`);
    checkCanPay(turn.world, helper, rating.total);
    takeTurn(turn, helper);
    turn.say(text, helper.id);
    spend(turn, helper.id, rating.total);
    const wounds = Math.min(target.sheet.wounds, hitPoints(target.sheet.points).total);
    const amount = Math.min(rating.total, wounds);
    const audience = whoKnowsSheet(helper);
    const working = tally([{ label: "Up to", value: rating.total, audience }]);
    const outcomes: Outcome[] = [
      { kind: "healing", character: target.id, who: target.name, amount, audience: whoKnowsSheet(target), working },
    ];
    turn.tell({
      notes: setWounds(turn, target, wounds - amount),
      icon: "magic",
      title: `${helper.name} heals ${helper.id === target.id ? "themselves" : target.name}`,
      outcomes,
      blows: blowsFor({ by: helper }, outcomes, turn.world),
      rows: [
        { label: "Healing", text: ratingText(rating), audience },
        { label: "Action points", text: `${rating.total} spent`, audience },
      ],
      rule: "points-action-points",
    });
  },
});

export const aidCommands = [boost, heal];
