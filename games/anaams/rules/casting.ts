import { clamp } from "../../../src/kit/arithmetic.ts";
import { type Part, tally, type Tally } from "../../../src/kit/tally.ts";

export const D20 = "1D20";

export const succeeds = (face: number, target: number): boolean => face <= target;

export const percentFor = (target: number): number => 5 * clamp(target, 0, 20);

export const castingTarget = (proficiency: Part, nells: number, hindered: readonly Part[] = []): Tally =>
  tally([proficiency, { label: "Nells", value: -nells }, ...hindered]);

const lowest = (parts: readonly Part[]) => parts.toSorted((a, b) => a.value - b.value);

const MISSING_AID = 2;

/** Stored manna is no penalty, or a spell of months could never work. */
export const ritualTarget = (schools: readonly Part[], difficulty: number, missing: number): Tally =>
  tally([
    ...lowest(schools).slice(0, 1),
    { label: "Difficulty", value: -difficulty },
    { label: "Missing aids and helpers", value: -MISSING_AID * missing },
  ]);

interface Member {
  readonly proficiency: Part;
  readonly hindered: readonly Part[];
  readonly nells: number;
}

const skillOf = ({ proficiency, hindered }: Member) => [proficiency, ...hindered];

export const bestOf = <Each extends Member>(members: readonly Each[]): Each | undefined =>
  members.toSorted((a, b) => tally(skillOf(b)).total - tally(skillOf(a)).total)[0];

/** The best member rolls, less the largest single share. */
export function circleTarget(members: readonly Member[]): Tally {
  const best = bestOf(members);
  const largest = Math.max(0, ...members.map(({ nells }) => nells));
  return tally([...(best ? skillOf(best) : []), { label: "The largest share", value: -largest }]);
}

/** The last row that a number reaches. */
export function rowFor<Row>(rows: readonly Row[], from: (row: Row) => number, number: number): Row | undefined {
  const sorted = rows.toSorted((a, b) => from(a) - from(b));
  return sorted.findLast((row) => from(row) <= number) ?? sorted[0];
}

export const guideFor = (guide: readonly { readonly nells: number; readonly text: string }[], nells: number): string =>
  rowFor(guide, (row) => row.nells, nells)?.text ?? "";

/** A vast spell is vast in its reach, and rolls no more dice than this. */
export const MOST_DICE = 100;

export const diceFor = (nells: number, die: number): string => `${Math.min(nells, MOST_DICE)}D${die}`;

export const MISHAP_DIE = 4;

/** All that Identify Magic tells of the amount. */
export const roughSize = (nells: number): string =>
  nells <= 2
    ? "small (1 or 2 nells)"
    : nells <= 5
      ? "middling (3 to 5 nells)"
      : nells <= 9
        ? "large (6 to 9 nells)"
        : "huge (10 nells or more)";

export const UNFAMILIAR = -4;

/** For a game with no Dexterity. */
export const USUAL_DEXTERITY = 10;
