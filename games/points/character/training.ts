import { z } from "zod";
import { whoKnowsSheet } from "../../../src/kit/character.ts";
import * as field from "../../../src/kit/fields.ts";
import { capitalise, counted, named, sameName } from "../../../src/kit/phrase.ts";
import { refuse, Refused, refuseIf } from "../../../src/kit/refusal.ts";
import { DAY } from "../../../src/kit/time.ts";
import { checkMagicOn, checkNoBlowWaits } from "../actions/spending.ts";
import { fightIn, inSight } from "../combat/rounds.ts";
import { MOST_SKILLS } from "../content-schema.ts";
import { attributes, pointsFor, sumOfPoints } from "../rules/attributes.ts";
import { MOST_EXPERIENCE } from "../rules/levels.ts";
import { isDown, type PointsCharacter, rankOf, type Skill } from "../sheet.ts";
import { command, setOnSheet, type Turn, type World } from "../types.ts";
import { fullName, noSuchSkill, titleFor, unlearned, whyNotBuyRank, whyNotTrain } from "./ranks.ts";

/** A character with no class can learn from any trainer. */
export const trainerOf = (world: World, { id, sheet: { guild } }: PointsCharacter): PointsCharacter | undefined =>
  inSight(world).find(
    ({ id: other, side, sheet }) =>
      other !== id &&
      side !== "foe" &&
      !isDown(sheet) &&
      sheet.trains &&
      (!guild || sameName(sheet.trains, guild.name)),
  );

function lesson(turn: Turn, id: string) {
  const pupil = turn.able(id, "body");
  checkNoBlowWaits(turn.world, pupil);
  if (fightIn(turn.world)) refuse("in-fight", "Nobody trains in the middle of a fight.");
  const kind = pupil.sheet.guild ? `${pupil.sheet.guild.name} trainer` : "trainer";
  const trainer = trainerOf(turn.world, pupil) ?? refuse("no-trainer", `That needs a ${kind} in the scene.`);
  const tell = (what: string, cost: string) =>
    turn.tell({
      icon: "person",
      audience: whoKnowsSheet(pupil),
      title: `${pupil.name} trains with ${trainer.name}: ${what}`,
      notes: [{ text: cost }],
      rule: "points-training",
    });
  return { sheet: pupil.sheet, tell };
}

const train = command({
  type: "points.train",
  summary: "Turns `experience` from the pool into an attribute's points and pool, with a trainer of the class at hand.",
  by: "player",
  fields: { character: field.id, attribute: z.enum(attributes), experience: field.whole(1, MOST_EXPERIENCE) },
  decide({ character, attribute, experience }, turn) {
    const { sheet, tell } = lesson(turn, character);
    refuseIf(whyNotTrain(sheet, attribute, experience));
    const more = (had: number) => sumOfPoints(had, pointsFor(experience));
    const points = more(sheet.points[attribute]);
    setOnSheet(turn, character, { experiencePool: sheet.experiencePool - experience });
    turn.change(character, { type: "attribute-set", attribute, points, pool: more(sheet.pools[attribute]) });
    tell(
      `${capitalise(attribute)} ${sheet.points[attribute]} → ${points}`,
      `It takes ${experience.toLocaleString("en")} experience.`,
    );
  },
});

/** The skill as it is on the sheet, or else as the library has it. */
export function skillCalled({ content }: World, skills: readonly Skill[], name: string): Skill {
  const known = named(skills, name);
  if (!known && skills.length >= MOST_SKILLS) refuse("limit", `A sheet has at most ${MOST_SKILLS} skills.`);
  const skill = known ?? unlearned(content, name);
  if (!skill) throw new Refused(noSuchSkill(name));
  return skill;
}

const buyRank = command({
  type: "points.buy-rank",
  summary: "Buys one rank of a skill or a spell from its attribute's pool, with a trainer of the class at hand.",
  by: "player",
  fields: { character: field.id, skill: field.line(170), specialism: field.name.optional() },
  decide({ character, skill: name, specialism }, turn) {
    const { sheet, tell } = lesson(turn, character);
    const today = Math.floor(turn.world.time / DAY);
    const before = skillCalled(turn.world, sheet.skills, fullName(name, specialism));
    checkMagicOn(turn.world, before);
    refuseIf(whyNotBuyRank(sheet, before, today));
    const { attribute, rankPrice } = before;
    const skill = { ...before, bought: before.bought + 1, learnedOn: rankOf(before) === 0 ? today : before.learnedOn };
    const pool = sumOfPoints(sheet.pools[attribute], -rankPrice);
    turn.change(character, { type: "attribute-set", attribute, points: sheet.points[attribute], pool });
    turn.change(character, { type: "skill-set", skill });
    const title = titleFor(sheet.guild, rankOf(skill));
    tell(
      `${skill.name} +${rankOf(skill)}${title ? `, ${title}` : ""}`,
      `It takes ${counted(rankPrice, "point")} from the ${capitalise(attribute)} pool.`,
    );
  },
});

export const trainingCommands = [train, buyRank];
