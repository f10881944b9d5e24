export const MOST_CHARACTERS = 1_000;
export const MOST_BRACKETS = 32;
export const MOST_DICE = 10_000;
export const MOST_SIDES = 1_000_000;
