import { named } from "../../../../src/kit/phrase.ts";
import type { Content, Profession } from "../../content-schema.ts";
import { type Stage, WORKING_AGE } from "../../creation/life.ts";

// Edits to a life. Each keeps its stages end to end, so that no years are lost or lived twice.

export type Life = readonly Stage[];

export const CHILDHOOD = "Childhood";
export const OTHER_TRADE = "Something else";

/** Nothing is learned before it. */
const FIRST_AGE = 3;
const GAMES = { Running: 6, Climbing: 4, Swimming: 3 };
const NEW_STAGE_YEARS = 2;

export const workingAs = ({ name, hours }: Profession) => ({ trade: name, hours });

/** A childhood out of doors, and then an apprenticeship. */
export function usualLife({ skills }: Content, profession: Profession, age: number): Life {
  const hours = Object.fromEntries(Object.entries(GAMES).filter(([game]) => named(skills, game)));
  return [
    { from: FIRST_AGE, to: WORKING_AGE, trade: CHILDHOOD, hours },
    { from: WORKING_AGE, to: age, ...workingAs(profession) },
  ];
}

const endToEnd = (life: Life): Life =>
  life.map((stage, index) => ({ ...stage, from: life[index - 1]?.to ?? FIRST_AGE }));

export const withStage = (life: Life, index: number, fields: Partial<Stage>): Life =>
  endToEnd(life.map((stage, at) => (at === index ? { ...stage, ...fields } : stage)));

export const withoutStage = (life: Life, index: number): Life => endToEnd(life.toSpliced(index, 1));

/** At the oldest age allowed, the new stage takes its years from the last one. Gives nothing if it has none to spare. */
export function withNewStage(life: Life, oldest: number): Life | undefined {
  const { from, to } = life.at(-1) ?? { from: 0, to: FIRST_AGE };
  const start = to < oldest ? to : Math.max(from + 1, to - NEW_STAGE_YEARS);
  if (start >= oldest) return undefined;
  const stage = { from: start, to: Math.min(oldest, start + NEW_STAGE_YEARS), trade: OTHER_TRADE, hours: {} };
  return [...withStage(life, life.length - 1, { to: start }), stage];
}
