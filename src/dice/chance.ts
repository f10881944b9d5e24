/** The chance, from 0 to 1, that `count` dice of `sides` sides add up to `most` or less. */
export function chanceAtMost(count: number, sides: number, most: number): number {
  if (count === 1) return Math.min(Math.max(most, 0), sides) / sides;
  let sum = 0;
  for (let face = 1; face <= sides; face++) sum += chanceAtMost(count - 1, sides, most - face);
  return sum / sides;
}
