export const HIGHEST_LEVEL = 1000;

export const experienceFor = (level: number): number => 2500 + 500 * level * (level - 1);

export function levelAt(experience: number): number {
  const level = Math.floor((1 + Math.sqrt(1 + Math.max(0, experience - experienceFor(1)) / 125)) / 2);
  return Math.min(level, HIGHEST_LEVEL);
}

export const MOST_EXPERIENCE = experienceFor(HIGHEST_LEVEL);

export const actionPool = (level: number): number => 100 * level;

/** The most that can be spent between two nights' rest, refills included. */
export const actionCap = (level: number): number => 200 * level;

export const HIGHEST_RANK = 33;
