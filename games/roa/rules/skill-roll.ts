export const PERCENTILE = "1D100";

export const PERCENTILE_FACES = Array.from({ length: 100 }, (_, index) => index + 1);

export type Outcome = "great-feat" | "success" | "failure" | "fumble" | "great-fumble";

/** A percentile roll against an adjusted skill. */
export interface Attempt {
  readonly chance: number;
  readonly face: number;
  /** The second roll that follows a fumble. */
  readonly check?: number;
}

/** 11, 22 and so on to 99, and 00. */
const isDoubles = (face: number): boolean => face === 100 || face % 11 === 0;

export const succeeds = ({ chance, face }: Attempt): boolean => face <= chance;

export const fumbles = (attempt: Attempt): boolean => !succeeds(attempt) && isDoubles(attempt.face);

/** Higher is better, and each full 10 points of skill over 100 add 10. */
export const score = ({ chance, face }: Attempt): number => face + 10 * Math.max(0, Math.floor((chance - 100) / 10));

/** Doubles are a great feat only for someone who has not lost a contest with them. */
export function outcomeOf(attempt: Attempt, won = true): Outcome {
  if (succeeds(attempt)) return won && isDoubles(attempt.face) ? "great-feat" : "success";
  if (!fumbles(attempt)) return "failure";
  const { chance, check } = attempt;
  return check !== undefined && fumbles({ chance, face: check }) ? "great-fumble" : "fumble";
}

/** A success wins against a failure, or against a score no higher than its own. */
export function beats(own: Attempt, other: Attempt, doublesBeatPlain: boolean): boolean {
  if (!succeeds(own) || !succeeds(other)) return succeeds(own);
  if (doublesBeatPlain && isDoubles(own.face) !== isDoubles(other.face)) return isDoubles(own.face);
  return score(own) >= score(other);
}

/** Who wins a contest: the highest successful score, and all who equal it. */
export const winners = (attempts: readonly Attempt[], doublesBeatPlain = false): boolean[] =>
  attempts.map((own) => attempts.every((other) => beats(own, other, doublesBeatPlain)));
