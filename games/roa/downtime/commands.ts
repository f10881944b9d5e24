import { z } from "zod";
import { whoKnowsSheet } from "../../../src/kit/character.ts";
import * as field from "../../../src/kit/fields.ts";
import { moneyText, SILVER } from "../../../src/kit/money.ts";
import { capitalise, counted, listed, named, sameName } from "../../../src/kit/phrase.ts";
import { refuse } from "../../../src/kit/refusal.ts";
import { MINUTE, spanText } from "../../../src/kit/time.ts";
import { isDead } from "../character/health.ts";
import { checkNotSocial } from "../rolls/checks.ts";
import { takeUp } from "../rolls/learning.ts";
import { magicSkills } from "../rules/magic.ts";
import { trainedMaximum } from "../rules/training.ts";
import type { RoaCharacter } from "../sheet.ts";
import { characterIn, command, type Turn, type World } from "../types.ts";
import { type Activity, activitySchema, LONGEST_WEEK, otherIn, type Routine, skillsIn } from "./routine.ts";
import { minutesOf, weekdaysOf, weekOf } from "./week.ts";

const MOST_ACTIVITIES = 12;

const verbs = { rest: "Rest", work: "Work", practise: "Practise", spar: "Spar with", study: "Study", train: "Train" };

const strangerText = ({ name, rating }: { name?: string; rating: number }) =>
  name === undefined ? `someone of ${rating}%` : `${name} (${rating}%)`;

/** `Study Sorcery under Osric` */
function titleOf(world: World, activity: Activity): string {
  const other = otherIn(activity);
  const who = other && ("rating" in other ? strangerText(other) : characterIn(world, other.character).name);
  const skills = listed(skillsIn(activity));
  switch (activity.kind) {
    case "rest":
      return verbs.rest;
    case "work":
      return `${verbs.work}${skills && ` at ${skills}`}${activity.wage > 0 ? ` for ${moneyText(activity.wage)} a day` : ""}`;
    case "practise":
      return `${verbs.practise} ${skills}`;
    case "spar":
      return `${verbs.spar} ${who ?? "an equal"} at ${skills}`;
    case "study":
      return `${verbs.study} ${skills} under ${who ?? ""}`;
    case "train":
      return `${verbs.train} ${capitalise(activity.ability)}`;
  }
}

/** What a player may not grant themselves. */
function checkGranted(turn: Turn, character: RoaCharacter, activity: Activity): void {
  if (turn.actor.storyteller) return;
  const other = otherIn(activity);
  if (other && "rating" in other) refuse("forbidden", "Only the Storyteller can find you a stranger to learn from.");
  if (activity.kind !== "work") return;
  if (activity.award > 2) refuse("forbidden", "Only the Storyteller can find you work that is more than challenging.");
  const usual = named(turn.world.content.professions, character.calling)?.wage ?? 0;
  const most = Math.max(SILVER, usual);
  if (activity.wage > most)
    refuse("forbidden", `Only the Storyteller can find you more than ${moneyText(most)} a day.`);
}

function checkPossible(turn: Turn, { id, name, sheet }: RoaCharacter, activity: Activity): void {
  const { activities } = sheet.routine;
  if (activities.length >= MOST_ACTIVITIES) refuse("limit", `A routine has at most ${MOST_ACTIVITIES} parts.`);
  const over = weekOf(sheet, [...activities, activity]) - LONGEST_WEEK;
  if (over > 0) refuse("no-time", `That is ${spanText(over * MINUTE)} more than ${name}’s week has room for.`);
  const free = weekdaysOf([...activities, activity]).at(-1)?.length ?? 0;
  if (free < activity.days)
    refuse("no-time", `A day holds one day’s work, and ${name} has ${counted(free, "day")} left for this.`);
  const branches = skillsIn(activity).filter((skill) => magicSkills.some((each) => sameName(each, skill)));
  if (branches.length > 1) refuse("invalid", "Each branch of magic takes its own share of the day.");
  if (branches.length > 0 && activity.kind !== "study" && !sheet.awakened) {
    refuse("untrained", `${name} needs a teacher until they have cast a spell.`);
  }
  if (activity.kind === "train") {
    const { ability } = activity;
    const most = trainedMaximum(sheet.genetic[ability]);
    if (sheet.abilities[ability] >= most)
      refuse("at-maximum", `Training cannot take ${name}’s ${capitalise(ability)} past ${most}.`);
    if (activities.some((each) => each.kind === "train" && each.ability === ability)) {
      refuse("unchanged", `${name} trains ${capitalise(ability)} already.`);
    }
  }
  const other = otherIn(activity);
  if (!other || "rating" in other) return;
  const them = turn.seen(other.character);
  if (them.id === id || isDead(them) || them.hidden || them.side === "foe")
    refuse("invalid", `${name} cannot learn from ${them.name}.`);
  const lacking = skillsIn(activity).find((skill) => !named(them.sheet.skills, skill));
  if (activity.kind === "study" && lacking !== undefined) {
    refuse("no-teacher", `${them.name} has no ${lacking} to teach.`);
  }
}

function setRoutine(turn: Turn, character: RoaCharacter, fields: Partial<Routine>, what: string): void {
  turn.change(character.id, { type: "set", fields: { routine: { ...character.sheet.routine, ...fields } } });
  turn.tell({
    style: "notice",
    icon: "time",
    audience: whoKnowsSheet(character),
    title: `${character.name}’s routine: ${what}`,
  });
}

const add = command({
  type: "roa.add-activity",
  summary: "Adds to a character's routine, which they follow whenever time is passed as `routine`.",
  by: "player",
  fields: { character: field.id, activity: activitySchema },
  decide({ character: id, activity: typed }, turn) {
    const character = turn.played(id);
    checkGranted(turn, character, typed);
    checkPossible(turn, character, typed);
    const skills = skillsIn(typed).map((skill) => {
      checkNotSocial(turn.world, character, skill);
      return takeUp(turn, id, skill).name;
    });
    const activity = "skills" in typed ? { ...typed, skills: [...new Set(skills)] } : typed;
    const title = titleOf(turn.world, activity);
    const activities = [...character.sheet.routine.activities, { ...activity, id: turn.newId(), title }];
    const daily = spanText(minutesOf(character.sheet, activity) * MINUTE);
    setRoutine(turn, character, { activities }, `${title}, ${daily} on ${counted(activity.days, "day")} a week`);
  },
});

const remove = command({
  type: "roa.remove-activity",
  summary: "Takes something out of a character's routine.",
  by: "player",
  fields: { character: field.id, activity: field.id },
  decide({ character: id, activity }, turn) {
    const character = turn.played(id);
    const { activities } = character.sheet.routine;
    const { title } =
      activities.find((each) => each.id === activity) ?? refuse("not-found", "That is no longer in the routine.");
    setRoutine(
      turn,
      character,
      { activities: activities.filter((each) => each.id !== activity) },
      `no more “${title}”`,
    );
  },
});

const restWhenHurt = command({
  type: "roa.rest-when-hurt",
  summary: "Says whether a character's routine waits until their wounds have healed.",
  by: "player",
  fields: { character: field.id, on: z.boolean() },
  decide({ character, on }, turn) {
    setRoutine(turn, turn.played(character), { restsWhenHurt: on }, on ? "rest until healed" : "carry on while hurt");
  },
});

export const routineCommands = [add, remove, restWhenHurt];
