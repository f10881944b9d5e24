import { clamp } from "../kit/arithmetic.ts";
import type { Keyed } from "../kit/keyed.ts";

// What a forecast is asked and what it answers. The page uses these too.

export const MOST_OF_A_KIND = 100;

export interface ForecastRequest {
  /** Casters use their spells. */
  readonly spells?: boolean;
  /** Supposes `count` of this foe, in place of all of its kind. */
  readonly foe?: string;
  readonly count?: number;
}

/** What some fights came to. Counts of the same scene can be added up. */
export interface Counts {
  readonly fights: number;
  readonly won: number;
  readonly lost: number;
  /** Fights in which one of the party fell, or died. */
  readonly anyFell: number;
  readonly anyDied: number;
  readonly rounds: number;
  readonly roundsSquared: number;
  readonly characters: Keyed<{
    readonly name: string;
    readonly party: boolean;
    readonly fell: number;
    readonly died: number;
  }>;
  readonly leftOut: readonly string[];
  /** There are no dice, so one fight says it all. */
  readonly certain: boolean;
}

export const kindOf = (name: string): string => name.replace(/ (\d+|[A-Z]+)$/, "");

export function together(a: Counts, b: Counts): Counts {
  const characters = Object.entries(b.characters).map(([id, each]) => {
    const { fell = 0, died = 0 } = a.characters[id] ?? {};
    return [id, { ...each, fell: fell + each.fell, died: died + each.died }] as const;
  });
  const sums = (["fights", "won", "lost", "anyFell", "anyDied", "rounds", "roundsSquared"] as const).map(
    (key) => [key, a[key] + b[key]] as const,
  );
  return { ...b, ...Object.fromEntries(sums), characters: Object.fromEntries(characters) };
}

/** The truth lies within the margin 19 times in 20. */
export interface Estimate {
  readonly value: number;
  readonly margin: number;
}

const Z = 1.96;

/** By Wilson's interval, which has a margin even for what has never yet happened. */
function chanceFrom(times: number, { fights, certain }: Counts): Estimate {
  const value = times / fights;
  const centre = (times + Z ** 2 / 2) / (fights + Z ** 2);
  const reach = (Z * Math.sqrt(times * (1 - value) + Z ** 2 / 4)) / (fights + Z ** 2);
  return { value, margin: certain ? 0 : reach + Math.abs(centre - value) };
}

export function figuresOf(counts: Counts) {
  const { fights, won, lost, rounds, roundsSquared, leftOut, certain } = counts;
  const chance = (times: number) => chanceFrom(times, counts);
  const variance = Math.max(0, roundsSquared - rounds ** 2 / fights) / Math.max(1, fights - 1);
  return {
    fights,
    win: chance(won),
    loss: chance(lost),
    draw: chance(fights - won - lost),
    someoneFalls: chance(counts.anyFell),
    someoneDies: chance(counts.anyDied),
    rounds: { value: rounds / fights, margin: certain ? 0 : Z * Math.sqrt(variance / fights) },
    characters: Object.values(counts.characters).map(({ name, party, fell, died }) => ({
      name,
      party,
      falls: chance(fell),
      dies: chance(died),
    })),
    leftOut,
  };
}

export type Figures = ReturnType<typeof figuresOf>;

/**
 * A fair fight is the most of a foe that the party beats at least half the time. From the chances of winning so far, by
 * count, this gives the next count to try, or else the answer.
 */
export function fairSearch(wins: ReadonlyMap<number, number>): { next: number } | { fair: number } {
  const tooMany = Math.min(MOST_OF_A_KIND + 1, ...[...wins].flatMap(([count, win]) => (win < 0.5 ? [count] : [])));
  const beaten = Math.max(0, ...[...wins.keys()].filter((count) => count < tooMany));
  if (beaten + 1 === tooMany) return { fair: beaten };
  const next = tooMany > MOST_OF_A_KIND ? clamp(2 * beaten, 1, MOST_OF_A_KIND) : Math.floor((beaten + tooMany) / 2);
  return { next };
}
