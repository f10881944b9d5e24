import type { Rules } from "../campaign/engine/rules.ts";
import { seededDice } from "../dice/index.ts";
import { refuse } from "../kit/refusal.ts";
import type { Battlefield } from "./field.ts";
import type { Counts } from "./figures.ts";
import { stageOf } from "./stage.ts";

export const forecastsOf = ({ game }: Rules) =>
  game.fights?.forecasts ?? refuse("no-forecast", `${game.name} has no rules for a fight to forecast.`);

/** Plays a fight out until there have been `enough`. Its dice are its own, and follow from the seed. */
export function forecast(
  rules: Rules,
  { state, scene, spells }: Battlefield,
  seed: string,
  enough: (fights: number) => boolean,
): Counts {
  const dice = seededDice(seed);
  const opening = stageOf(rules, state, scene, dice);
  const rehearsal = forecastsOf(rules).rehearse(opening.turn, { spells });
  const { leftOut, certain = false } = rehearsal;
  const stage = () => stageOf(rules, opening.decision.state, scene, dice).turn;

  const cast = Object.values(state.play.characters);
  const characters = Object.fromEntries(
    cast.map(({ id, name, side }) => [id, { name, party: side === "party", fell: 0, died: 0 }]),
  );
  const counts = { fights: 0, won: 0, lost: 0, anyFell: 0, anyDied: 0, rounds: 0, roundsSquared: 0 };
  /** Says whether any of them is in the party. */
  function note(ids: readonly string[], fate: "fell" | "died"): number {
    let any = 0;
    for (const id of ids) {
      const character = characters[id];
      if (character) character[fate]++;
      if (character?.party) any = 1;
    }
    return any;
  }
  do {
    const { winner, rounds, fell, died } = rehearsal.fight(stage, dice);
    counts.fights++;
    if (winner !== "neither") counts[winner === "party" ? "won" : "lost"]++;
    counts.anyFell += note(fell, "fell");
    counts.anyDied += note(died, "died");
    counts.rounds += rounds;
    counts.roundsSquared += rounds ** 2;
  } while (!certain && !enough(counts.fights));
  return { ...counts, characters, leftOut, certain };
}
