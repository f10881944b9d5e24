import type { Adventuring } from "../../src/kit/adventuring.ts";
import { named, namesOf } from "../../src/kit/phrase.ts";
import { canAct, whyCannotPay } from "./actions/spending.ts";
import { foeFrom } from "./character/creation.ts";
import { aidRating, bestAttacks, bestMeans, bestTry, doerOf } from "./character/ratings.ts";
import { fightIn, inSight } from "./combat/rounds.ts";
import { living } from "./living.ts";
import { attributes } from "./rules/attributes.ts";
import { hitPointsLeft } from "./sheet.ts";
import type { PointsTypes } from "./types.ts";

export const adventuring: Adventuring<PointsTypes> = {
  names: ({ skills, spells, characters, foes }) => ({
    roll: [...namesOf(skills), ...namesOf(spells), ...attributes],
    spell: [],
    hero: namesOf(characters),
    foe: namesOf(foes),
  }),
  prospect(world, character, { roll }) {
    const { trait, rating } = (roll !== undefined && bestTry(doerOf(character), roll)) || {};
    if (!trait || !rating) return undefined;
    const whyNot = whyCannotPay(world, character, rating.total)?.message;
    return { means: trait, strength: rating.total, text: `action ${rating.total}`, whyNot };
  },
  attempt: (_, { id }, { roll, difficulty = 0 }) => ({
    type: "points.ask-action",
    character: id,
    trait: roll,
    difficulty,
  }),
  hero: (content, { name, kind = name }) => ({
    type: "points.create-character",
    ...named(content.characters, kind),
    name,
  }),
  living,
  foeKind: "foes",
  foe: foeFrom,
  searching: { roll: "Intelligence", difficulty: 5 },
  outfit: ({ id, side }) =>
    side === "party" ? { type: "points.set-standing-order", character: id, order: "attack" } : undefined,
  harm: (character, { roll }) => ({ type: "points.harm", character, damage: Math.max(1, roll()) }),
  fighting: {
    begin: (_, { duel }) => (duel ? undefined : { type: "points.begin-fight" }),
    isOn: (world) => fightIn(world) !== undefined,
    isIn: (world, foe) => bestAttacks(doerOf(foe)).some(({ rating }) => !whyCannotPay(world, foe, rating.total)),
    playRound: (_, tactics, attacking) => [{ type: "points.end-round", onWeakest: tactics === "weakest", attacking }],
    end: { type: "points.end-fight" },
  },

  play(world, healer) {
    const doer = doerOf(healer);
    const means = bestMeans(doer, "healing");
    const { total } = aidRating(doer, means);
    if (total === 0 || fightIn(world) || !canAct(world, healer) || whyCannotPay(world, healer, total)) return undefined;
    const patient = inSight(world).find(
      ({ side, sheet }) => side === "party" && !sheet.dead && sheet.wounds > hitPointsLeft(sheet),
    );
    const using = { skill: means.skill?.name, item: means.item?.id };
    return patient && { type: "points.heal", character: healer.id, target: patient.id, ...using };
  },
};
