import { DAY } from "../../../src/kit/time.ts";

/** A body's life manna. */
export interface Life {
  readonly full: number;
  readonly current: number;
  /** Towards the next point: 2 for each second in bed, and 1 for each second up and about. */
  readonly mended: number;
}

/** How long someone keeps to their bed. */
export const bedRests = ["full", "walking", "none"] as const;

export type BedRest = (typeof bedRests)[number];

const daysForPoint = (point: number, halved: boolean): number => Math.max(1, 21 - point) / (halved ? 2 : 1);

/** At exactly half, a priest may walk. */
export const isBedridden = ({ full, current }: Pick<Life, "full" | "current">): boolean => 2 * current < full;

const isInBed = (life: Life, rest: BedRest): boolean =>
  life.current < life.full && (rest === "full" || (rest === "walking" && isBedridden(life)));

export interface Care {
  readonly rest: BedRest;
  readonly nursed: boolean;
  readonly halved: boolean;
}

/** Below half, nothing mends without both a bed and a nurse. */
function paceOf(life: Life, { rest, nursed }: Care): number {
  if (life.current <= 0 || life.current >= life.full) return 0;
  if (isBedridden(life)) return nursed && rest !== "none" ? 2 : 0;
  return isInBed(life, rest) ? 2 : 1;
}

export const isNeglected = (life: Life, care: Care): boolean =>
  life.current > 0 && isBedridden(life) && paceOf(life, care) === 0;

const toNextPoint = ({ current, mended }: Life, { halved }: Care) =>
  Math.max(0, 2 * DAY * daysForPoint(current + 1, halved) - mended);

export function recovered(life: Life, care: Care, seconds: number): Life {
  const pace = paceOf(life, care);
  if (pace === 0) return life;
  const needed = Math.ceil(toNextPoint(life, care) / pace);
  if (seconds < needed) return { ...life, mended: life.mended + pace * seconds };
  return recovered({ ...life, current: life.current + 1, mended: 0 }, care, seconds - needed);
}

/** The seconds until a number of points is reached, if it ever is. */
export function secondsTo(points: number, life: Life, care: Care): number | undefined {
  let seconds = 0;
  for (let now = life; now.current < points; now = { ...now, current: now.current + 1, mended: 0 }) {
    const pace = paceOf(now, care);
    if (pace === 0) return undefined;
    seconds += Math.ceil(toNextPoint(now, care) / pace);
  }
  return seconds;
}

export const pointsToWalk = (full: number): number => Math.ceil(full / 2);

/** What spending down to `current` costs a nursed priest, in days. */
export function convalescence(full: number, current: number, rest: BedRest, halved: boolean) {
  const days = (points: number) =>
    (secondsTo(points, { full, current, mended: 0 }, { rest, nursed: true, halved }) ?? 0) / DAY;
  return { daysToWalk: days(pointsToWalk(full)), daysToFull: days(full) };
}

/** A priest's standing with their god, and the most nells that it is likely to be granted. */
export const devotions = {
  wicked: { label: "Wicked", grants: 0 },
  ordinary: { label: "Ordinary", grants: 1 },
  devout: { label: "Devout", grants: 3 },
  sacrificing: { label: "Devout, with the proper sacrifices", grants: 7 },
  extraordinary: { label: "Has done extraordinary service", grants: Infinity },
} as const;

export type Devotion = keyof typeof devotions;

export const devotionNames = Object.keys(devotions) as Devotion[];

export const MIRACLE_DIE = 8;

export const miracleGuide = [
  { nells: 1, text: "A small sign: a cut closes, or a lamp burns without oil." },
  { nells: 2, text: "One person is mended, warded or struck down." },
  { nells: 4, text: "A wonder that fills a hall, and that nobody there will forget." },
  { nells: 8, text: "A village is saved, or a company put to flight." },
  { nells: 12, text: "An army is wrecked." },
];

export const MADNESS_KILLS = 5;

export const stagesOfMadness = ["sound", "troubled", "haunted", "unhinged", "raving", "destroyed"];

/** The chance in 20, each month, that madness deepens. */
export function riskOfMadness(
  vessels: readonly { readonly senses: boolean }[],
  taint: number,
  bodiless: boolean,
): number {
  const blind = vessels.length > 0 && !vessels.some(({ senses }) => senses);
  return vessels.length + taint + (blind ? (bodiless ? 6 : 2) : 0);
}
