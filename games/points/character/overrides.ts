import { z } from "zod";
import { nameOf, whoKnowsSheet, whoSees } from "../../../src/kit/character.ts";
import * as field from "../../../src/kit/fields.ts";
import { capitalise, phrase } from "../../../src/kit/phrase.ts";
import { tally } from "../../../src/kit/tally.ts";
import { land } from "../combat/wounds.ts";
import { experience, points } from "../content-schema.ts";
import { attributes, hitPoints } from "../rules/attributes.ts";
import { actionPool, HIGHEST_RANK } from "../rules/levels.ts";
import { hitPointsLeft, levelOf, type PointsCharacter, poolLeft, rankOf } from "../sheet.ts";
import { command, setOnSheet, type Turn } from "../types.ts";
import { skillCalled } from "./training.ts";

// The Storyteller's last word on any sheet.

function tellOf(turn: Turn, character: PointsCharacter, what: string, was: number, is: number): void {
  if (was === is) return;
  const title = `${character.name}’s sheet changed: ${what} ${was.toLocaleString("en")} → ${is.toLocaleString("en")}`;
  turn.tell({ style: "notice", icon: "pen", audience: whoKnowsSheet(character), title });
}

const amount = field.whole(0, 1_000_000).optional();

const setNumbers = command({
  type: "points.set-numbers",
  summary: "Sets a character's experience, its pool, their hit points or their action points.",
  by: "storyteller",
  fields: {
    character: field.id,
    experience: experience.optional(),
    experiencePool: experience.optional(),
    hitPoints: amount,
    actionPoints: amount,
  },
  decide({ character: id, ...wanted }, turn) {
    const character = turn.played(id);
    const before = character.sheet;
    const { experience = before.experience, experiencePool = before.experiencePool } = wanted;
    const missing = (full: number, left: number | undefined) => (left === undefined ? left : Math.max(0, full - left));
    const wounds = missing(hitPoints(before.points).total, wanted.hitPoints) ?? before.wounds;
    const drawn = missing(actionPool(levelOf({ ...before, experience })), wanted.actionPoints) ?? before.drawn;
    const fields = { experience, experiencePool, wounds, drawn };
    const after = { ...before, ...fields };
    setOnSheet(turn, id, fields);
    tellOf(turn, character, "Experience", before.experience, experience);
    tellOf(turn, character, "Experience pool", before.experiencePool, experiencePool);
    tellOf(turn, character, "Hit points", hitPointsLeft(before), hitPointsLeft(after));
    tellOf(turn, character, "Action points", poolLeft(before), poolLeft(after));
  },
});

const setAttribute = command({
  type: "points.set-attribute",
  summary: "Sets an attribute's points, its pool, or both.",
  by: "storyteller",
  fields: { character: field.id, attribute: z.enum(attributes), points: points.optional(), pool: points.optional() },
  decide({ character: id, attribute, ...wanted }, turn) {
    const character = turn.played(id);
    const was = { points: character.sheet.points[attribute], pool: character.sheet.pools[attribute] };
    const { points = was.points, pool = was.pool } = wanted;
    turn.change(id, { type: "attribute-set", attribute, points, pool });
    tellOf(turn, character, capitalise(attribute), was.points, points);
    tellOf(turn, character, `${capitalise(attribute)} pool`, was.pool, pool);
  },
});

const setRank = command({
  type: "points.set-rank",
  summary: "Sets the rank of a skill or a spell. At 0 it leaves the sheet.",
  by: "storyteller",
  fields: { character: field.id, skill: field.line(170), rank: field.whole(0, HIGHEST_RANK) },
  decide({ character: id, skill: name, rank }, turn) {
    const character = turn.played(id);
    const skill = skillCalled(turn.world, character.sheet.skills, name);
    if (rank === 0) turn.change(id, { type: "skill-removed", name: skill.name });
    else turn.change(id, { type: "skill-set", skill: { ...skill, bought: rank - skill.adjustment } });
    tellOf(turn, character, skill.name, rankOf(skill), rank);
  },
});

const setDead = command({
  type: "points.set-dead",
  summary: "Says whether a character is dead.",
  by: "storyteller",
  fields: { character: field.id, dead: z.boolean() },
  decide({ character: id, dead }, turn) {
    const character = turn.played(id);
    if (character.sheet.dead === dead) return;
    setOnSheet(turn, id, { dead });
    const title = `${character.name} ${dead ? "is dead" : "lives"}`;
    turn.tell({ style: "notice", icon: "harm", audience: whoSees(character), title });
  },
});

const harm = command({
  type: "points.harm",
  summary: "Takes hit points off a character, on a card that can be corrected.",
  by: "player",
  fields: { character: field.id, damage: field.whole(1, 1_000_000), cause: field.name.default("Harm") },
  decide({ character: id, damage, cause }, turn) {
    const target = turn.played(id);
    const working = tally([{ label: cause, value: damage, audience: whoKnowsSheet(target) }]);
    const told = land(turn, { kind: "blow", character: id, cause, working });
    turn.tell({ ...told, audience: whoSees(target), icon: "harm", title: phrase`${nameOf(target)}: ${cause}` });
  },
});

export const overrideCommands = [setNumbers, setAttribute, setRank, setDead, harm];
