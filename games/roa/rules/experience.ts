import { sumOf } from "../../../src/kit/arithmetic.ts";
const DEAREST_POINT = 128;

/** The experience that the next percentage point costs: 1 in the first ten, doubling with each ten up to 128. */
const pointCost = (base: number): number => Math.min(2 ** Math.floor(base / 10), DEAREST_POINT);

/** The experience chart, read from experience to percentage. */
export function baseRating(experience: number): number {
  let base = 0;
  let left = experience;
  let cost = 1;
  for (; cost < DEAREST_POINT && left >= 10 * cost; cost *= 2) {
    left -= 10 * cost;
    base += 10;
  }
  return base + Math.floor(left / cost);
}

/** The experience chart, read from percentage to experience. */
export function experienceFor(base: number): number {
  let experience = DEAREST_POINT * Math.max(0, base - 70);
  for (let point = 0; point < Math.min(base, 70); point++) experience += pointCost(point);
  return experience;
}

// 90 × 0.7 is 63, though floating point makes it a hair less.
const HAIR = 1e-9;

/** What experience is worth in a skill that is quicker or slower to learn than the sword. */
export const learnedRating = (experience: number, learning: number): number =>
  Math.floor(baseRating(experience) * learning + HAIR);

export const WORKING_DAY_HOURS = 8;

/** The award chart by the chance of success: the harder the task, the more it teaches. */
export const taskExperience = (chance: number): number =>
  chance < 0 || chance >= 100 ? 0 : 5 - Math.floor(chance / 20);

/** The award chart by the opponent's advantage. Sparring is safer and teaches less, but never less than practising alone. */
export function opponentExperience(skill: number, opponent: number, sparring = false): number {
  const advantage = opponent - skill;
  const award = advantage <= -50 ? 0 : Math.min(5, Math.floor((advantage + 70) / 20));
  return sparring ? Math.max(1, award - 1) : award;
}

/** What a teacher adds to each day's award. */
export const teaching = (student: number, teacher: number, oneOnOne: boolean): number =>
  teacher > student ? Math.floor((teacher - student) / 20) + Number(oneOnOne) : 0;

/** Small children learn only with their bodies, and slowly. */
function childhoodRate(age: number, physical: boolean): number {
  if (age >= 9) return 1;
  if (age >= 6) return 1 / 2;
  return age >= 3 && physical ? 1 / 4 : 0;
}

/** Years of someone's life at so many hours a week. */
export function backgroundExperience(hoursPerWeek: number, fromAge: number, years: number, physical = true): number {
  const rates = Array.from({ length: years }, (_, year) => childhoodRate(fromAge + year, physical));
  return (sumOf(rates) * 52 * hoursPerWeek) / WORKING_DAY_HOURS;
}

/**
 * Experience is added in whole grains, so that days add up the same however they are grouped.
 * A grain is a minute's work at an Intelligence of 1.
 */
export const GRAINS_PER_POINT = WORKING_DAY_HOURS * 60 * 10;

export const grainsIn = (experience: number): number => Math.round(experience * GRAINS_PER_POINT);

// What skill in one thing is worth in another.
export const CLOSELY_RELATED = -20;
export const SIMILAR = -40;
