import { sumBy } from "../../../src/kit/arithmetic.ts";
import { trainedMaximum, trainingMinutes } from "../rules/training.ts";
import type { Sheet } from "../sheet.ts";
import { type Activity, FULL_DAY, LONGEST_WEEK } from "./routine.ts";

/** Training that has reached its ceiling takes no more of the day. */
export function minutesOf({ abilities, genetic }: Sheet, activity: Activity): number {
  if (activity.kind !== "train") return activity.minutes;
  const to = abilities[activity.ability] + 1;
  return to > trainedMaximum(genetic[activity.ability]) ? 0 : trainingMinutes(to);
}

export const weekOf = (sheet: Sheet, activities: readonly Activity[]): number =>
  sumBy(activities, (activity) => activity.days * minutesOf(sheet, activity));

/**
 * For each activity, its days of the week, from 0: the first that have room for it, and then the emptiest. No day holds
 * more than one full day's work, so work that finds none left gets fewer days than it asks for.
 */
export function weekdaysOf(activities: readonly Activity[]): number[][] {
  const week = Array.from({ length: 7 }, (_, weekday) => ({ weekday, busy: 0, worked: 0 }));
  return activities.map((activity) => {
    const minutes = activity.kind === "train" ? 0 : activity.minutes;
    const work = activity.kind === "work" ? minutes : 0;
    const crowding = ({ busy }: { busy: number }) => Math.max(0, busy + minutes - LONGEST_WEEK / 7);
    const days = week
      .filter(({ worked }) => worked + work <= FULL_DAY)
      .sort((a, b) => crowding(a) - crowding(b))
      .slice(0, activity.days);
    for (const day of days) [day.busy, day.worked] = [day.busy + minutes, day.worked + work];
    return days.map(({ weekday }) => weekday);
  });
}
