const DEAREST_POINT = 128;

/** The experience that the next percentage point costs: 1 in the first ten, doubling with each ten up to 128. */
const pointCost = (base: number): number => Math.min(2 ** Math.floor(base / 10), DEAREST_POINT);

/** The experience chart, read from experience to percentage. */
export function baseRating(experience: number): number {
  let base = 0;
  let left = experience;
  while (pointCost(base) < DEAREST_POINT && left >= 10 * pointCost(base)) {
    left -= 10 * pointCost(base);
    base += 10;
  }
  return base + Math.floor(left / pointCost(base));
}

/** The experience chart, read from percentage to experience. */
export function experienceFor(base: number): number {
  let experience = 0;
  for (let point = 0; point < base; point++) experience += pointCost(point);
  return experience;
}

// 90 × 0.7 is 63, though floating point makes it a hair less.
const HAIR = 1e-9;

/** What experience is worth in a skill that is quicker or slower to learn than the sword. */
export const learnedRating = (experience: number, learning: number): number =>
  Math.floor(baseRating(experience) * learning + HAIR);
