import { dateAt, moonAt } from "../../../src/kit/calendar.ts";

/** The times of power that come round by the calendar. Which days they are is ours. */
export function timesOfPowerOn(time: number): { name: string; bonus: number }[] {
  const { month, day } = dateAt(time);
  const quarterDay = ["1/1", "4/1", "7/1", "9/31"].includes(`${month}/${day}`);
  return [
    ...(moonAt(time) === "full moon" ? [{ name: "Full moon", bonus: 5 }] : []),
    ...(quarterDay ? [{ name: "Quarter day", bonus: 10 }] : []),
    ...(month === 11 && day === 21 ? [{ name: "Midwinter", bonus: 15 }] : []),
  ];
}

/** The rarer ones, which come once in so many years on average. */
export const greatTimes = [
  { name: "Conjunction", bonus: 20, years: 10 },
  { name: "Great conjunction", bonus: 25, years: 100 },
  { name: "Alignment of all the spheres", bonus: 30, years: 1000 },
];

export const STRONGEST_PLACE = 35;

/** The square miles to each place of this power. */
export const landPerPlace = (bonus: number): number => 10 ** (1 + bonus / 5);

export const holyMarks = ["Consecrated ground", "Temple", "Inner sanctuary", "Major holy site"] as const;

export const EACH_HOLY_MARK = 5;

/** What a god is fed in a day. */
export const manaOfGod = (followers: number, devout: number, zealots: number, prayers: number): number =>
  followers + 2 * devout + 4 * zealots + prayers;
