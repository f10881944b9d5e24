import type { Study } from "../caster.ts";

export const studyAims = ["school", "capacity", "magic-use"] as const;

export const SHORTEST_APPRENTICESHIP = 4 * 365;

/** Magic Use raises every school with it, so it takes three times as long. */
export function usualDays(way: Study["way"], aim: Study["aim"]): number {
  const days = { teacher: 90, book: 120, alone: 365 }[way];
  return aim === "apprenticeship" ? 5 * 365 : aim === "magic-use" ? 3 * days : days;
}

/** On 1D20. A teacher needs no roll. */
export const chanceToLearn = (way: "book" | "alone", intelligence: number): number =>
  way === "book" ? intelligence : Math.floor(intelligence / 2);

/** Studying alone, this or more on that roll is a mishap. */
export const DANGER_ALONE = 16;

export const TRAP_NELLS = 8;
