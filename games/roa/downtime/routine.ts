import { z } from "zod";
import * as field from "../../../src/kit/fields.ts";
import { opponentExperience, teaching, WORKING_DAY_HOURS } from "../rules/experience.ts";
import { trainable } from "../rules/training.ts";

export const FULL_DAY = WORKING_DAY_HOURS * 60;
export const LONGEST_WEEK = 7 * FULL_DAY + 7 * 120;

const days = field.whole(1, 7).default(6);
const share = { minutes: field.whole(1, FULL_DAY).default(FULL_DAY), days };

/** Those that are used together, and so each earn in full. */
const skills = z.array(field.name).min(1).max(4);

/** Someone in play, or a stranger who has a rating and no sheet. */
const other = z.union([
  z.strictObject({ character: field.id }),
  z.strictObject({ rating: field.whole(0, 500), name: field.name.optional() }),
]);

export const activitySchema = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("rest"), ...share }),
  z.strictObject({
    kind: z.literal("work"),
    ...share,
    skills: z.array(field.name).max(4),
    /** From the award chart: 1 for routine work, 2 for challenging, and so on. */
    award: field.whole(0, 5).default(1),
    /** In copper, for a full day. */
    wage: field.money.default(0),
  }),
  z.strictObject({ kind: z.literal("practise"), ...share, skills }),
  /** With no partner, against an equal. */
  z.strictObject({ kind: z.literal("spar"), ...share, skills, partner: other.optional() }),
  z.strictObject({ kind: z.literal("study"), ...share, skills, teacher: other, oneOnOne: z.boolean().default(true) }),
  z.strictObject({ kind: z.literal("train"), ability: z.enum(trainable), days }),
]);

/** One part of a routine: so many minutes, on so many days of each week. */
export type Activity = z.output<typeof activitySchema>;

export type Other = z.output<typeof other>;

export interface Routine {
  readonly activities: readonly (Activity & { readonly id: string; readonly title: string })[];
  /** Everything else waits until all wounds have healed. */
  readonly restsWhenHurt: boolean;
}

export const skillsIn = (activity: Activity): readonly string[] => ("skills" in activity ? activity.skills : []);

export const otherIn = (activity: Activity): Other | undefined =>
  activity.kind === "spar" ? activity.partner : activity.kind === "study" ? activity.teacher : undefined;

/** What a full day of an activity is worth, given the pupil's rating and that of whoever they learn from. */
export function dailyAward(activity: Activity, own: () => number, other?: () => number): number {
  switch (activity.kind) {
    case "work":
      return activity.award;
    case "spar":
      if (!activity.partner) return opponentExperience(0, 0, true);
      return other ? opponentExperience(own(), other(), true) : 1;
    case "study":
      return 1 + (other ? teaching(own(), other(), activity.oneOnOne) : 0);
    default:
      return 1;
  }
}
