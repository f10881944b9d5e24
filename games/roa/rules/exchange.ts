import { type Attempt, beats, type Outcome, outcomeOf, succeeds } from "./skill-roll.ts";

export interface Contender {
  /** The opponent has no guard up, so any success hits. */
  readonly unopposed: boolean;
  /** The first strikes on this side's own roll. A defence has none. */
  readonly strikes: readonly unknown[];
}

export const prevails = (
  side: Contender,
  own: Attempt,
  answer: Attempt | undefined,
  doublesBeatPlain: boolean,
): boolean => (side.unopposed || !answer ? succeeds(own) : beats(own, answer, doublesBeatPlain));

/** Where an exchange gets its rolls: from players at the table, or straight from a forecast's dice. Each may have to wait. */
export interface Rolls<Side, Tried> {
  readonly doublesBeatPlain: boolean;
  opening(sides: readonly Side[]): readonly Tried[] | undefined;
  /** One for each strike after the first. */
  further(side: Side, own: Tried, wins: (tried: Tried) => boolean): readonly Tried[] | undefined;
  /** Takes the roll for a strike, or for a defence, and says whether it has all that it needs. */
  stroke(side: Side, tried: Tried, strike: number, won: boolean, outcome: Outcome): boolean;
}

/** An exchange, stage by stage: the contest, any further attacks, and what each roll does. False while any roll is open. */
export function playExchange<Side extends Contender, Tried extends Attempt>(
  sides: readonly Side[],
  rolls: Rolls<Side, Tried>,
): boolean {
  const opening = rolls.opening(sides);
  let settled = true;
  for (const [index, side] of sides.entries()) {
    const own = opening?.[index];
    if (!own) return false;
    // Further attacks are held against the opponent's one roll.
    const wins = (tried: Tried) => prevails(side, tried, opening[1 - index], rolls.doublesBeatPlain);
    const won = wins(own);
    const further = won && side.strikes.length > 1 ? rolls.further(side, own, wins) : [];
    if (!further || !rolls.stroke(side, own, 0, won, outcomeOf(own, won))) settled = false;
    further?.forEach((tried, before) => {
      if (!rolls.stroke(side, tried, before + 1, wins(tried), outcomeOf(tried, wins(tried)))) settled = false;
    });
  }
  return settled;
}
