import { z } from "zod";
import { sumOf } from "../../../src/kit/arithmetic.ts";
import * as field from "../../../src/kit/fields.ts";
import { named } from "../../../src/kit/phrase.ts";
import { refusal, type Refusal } from "../../../src/kit/refusal.ts";
import { untrained } from "../character/skills.ts";
import { type Content, hoursAWeek } from "../content-schema.ts";
import { backgroundExperience } from "../rules/experience.ts";
import type { Skill } from "../sheet.ts";

export const MOST_HOURS = 72;

/** Some years of a life, from one birthday to another. */
export const stageSchema = z.strictObject({
  from: field.whole(0, 1000),
  to: field.whole(1, 1000),
  trade: field.line(80).default(""),
  hours: hoursAWeek,
});

export type Stage = z.output<typeof stageSchema>;

const hoursIn = ({ hours }: Stage): number => sumOf(Object.values(hours));

export const ageAfter = (life: readonly Stage[]): number => Math.max(1, ...life.map(({ to }) => to));

export function whyNotLife(life: readonly Stage[], oldest: number): Refusal | undefined {
  const years = ({ from, to }: Stage) => `from ${from} to ${to}`;
  for (const stage of life) {
    if (stage.to <= stage.from) return refusal("invalid", `The years ${years(stage)} must end after they begin.`);
    if (hoursIn(stage) > MOST_HOURS)
      return refusal("no-time", `The years ${years(stage)} have more than ${MOST_HOURS} hours a week.`);
    const other = life.find((each) => each !== stage && each.from < stage.to && stage.from < each.to);
    if (other) return refusal("invalid", `The years ${years(stage)} overlap those ${years(other)}.`);
  }
  return ageAfter(life) > oldest
    ? refusal("too-old", `In this campaign a new character is at most ${oldest}.`)
    : undefined;
}

/** Adds up experience by skill, however its name was typed, and leaves out what came to nothing. */
function skillsFrom(content: Content, earnings: readonly (readonly [name: string, experience: number])[]): Skill[] {
  const skills = new Map<string, Skill>();
  for (const [name, experience] of earnings.filter(([, earned]) => earned > 0)) {
    const blank = untrained(name, content);
    const skill = skills.get(blank.name.toLowerCase()) ?? blank;
    skills.set(blank.name.toLowerCase(), { ...skill, experience: skill.experience + experience });
  }
  return [...skills.values()].sort((a, b) => b.experience - a.experience);
}

export const skillsFromLife = (content: Content, life: readonly Stage[]): Skill[] =>
  skillsFrom(
    content,
    life.flatMap(({ from, to, hours }) =>
      Object.entries(hours).map(([name, weekly]) => {
        const physical = named(content.skills, name)?.physical ?? false;
        return [name, backgroundExperience(weekly, from, Math.max(0, to - from), physical)] as const;
      }),
    ),
  );

/** Point-buy gives a month of full-time work for each one since this birthday. */
export const WORKING_AGE = 12;

export const monthsToSpend = (age: number): number => 12 * Math.max(0, age - WORKING_AGE);

export function whyNotMonths(months: Readonly<Record<string, number>>, age: number): Refusal | undefined {
  const over = sumOf(Object.values(months)) - monthsToSpend(age);
  return over > 0
    ? refusal("too-many-points", `The training takes ${over} months more than someone of ${age} has had.`)
    : undefined;
}

const MONTH_OF_WORK = backgroundExperience(48, WORKING_AGE, 1) / 12;

export const skillsFromMonths = (content: Content, months: Readonly<Record<string, number>>): Skill[] =>
  skillsFrom(
    content,
    Object.entries(months).map(([name, count]) => [name, count * MONTH_OF_WORK]),
  );
