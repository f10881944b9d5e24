import type { Decision } from "../engine/decision.ts";
import { modulesOf, type Rules } from "../engine/rules.ts";
import type { State } from "../engine/state.ts";
import { roundIn } from "../engine/world.ts";
import { playersOf } from "../seats/seating.ts";
import { answerAllIn } from "./of-rolls.ts";
import { isAtHand, opened, type OpenQuestion } from "./open.ts";

function endRound(decision: Decision, scene: string, number: number): void {
  if (roundIn(decision.rules, decision.state, scene)?.number !== number) return;
  for (const module of modulesOf(decision.rules)) {
    const turn = decision.turnOf(module);
    if (module.fights?.round(turn.world)) module.fights.endRound(turn);
  }
  answerAllIn(decision, scene);
}

/** A round asks its players for orders, and then the Storyteller to end it. A vote to fight on stands for an order. */
export function roundQuestion(rules: Rules, state: State, scene: string): OpenQuestion | undefined {
  const round = roundIn(rules, state, scene);
  if (!round) return undefined;
  const { number, yetToAct, won } = round;
  const key = `${scene}/${number}`;
  if (won) return opened(state, { key: `${key}/won`, what: "The end of the fight", scene });
  const players = yetToAct
    .flatMap((id) => playersOf(state, id))
    .filter((seat) => isAtHand(seat) && !state.play.progress?.votes[seat.id]);
  const what = players.length > 0 ? `Round ${number}` : `The end of round ${number}`;
  const byDefault = (decision: Decision) => endRound(decision, scene, number);
  return opened(state, { key, what, scene, stage: `round ${number}`, byDefault }, players);
}
