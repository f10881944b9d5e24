import { answerWhere, isOpen } from "../engine/actions.ts";
import type { Decision } from "../engine/decision.ts";
import type { Rules } from "../engine/rules.ts";
import type { State } from "../engine/state.ts";
import { roundIn } from "../engine/world.ts";
import { witnessesOf } from "../story/witnesses.ts";
import { opened, type OpenQuestion } from "./open.ts";

const pendingIn = ({ play }: State, scene: string) =>
  Object.values(play.pending).filter((each) => each.scene === scene);

export function answerAllIn(decision: Decision, scene: string): void {
  for (const { id } of pendingIn(decision.state, scene)) answerWhere(decision, id, () => true);
}

/** The open prompts of paused actions. Those that are asked while a round is open belong to its stage. */
export const rollQuestions = (rules: Rules, state: State): OpenQuestion[] =>
  Object.values(state.play.pending).flatMap((pending) => {
    const { scene, title, prompts } = pending;
    const round = roundIn(rules, state, scene);
    return prompts
      .filter((prompt) => isOpen(pending, prompt))
      .map(({ id, character, questions, choice }) => {
        const open = [pending, ...questions, choice].every((each) => (each?.audience ?? "everyone") === "everyone");
        return opened(state, {
          key: id,
          // The campaign's channel is read from every scene.
          what: witnessesOf(rules, state, scene) ? "A roll" : title,
          character,
          audience: open ? "everyone" : { characters: [character] },
          scene,
          stage: round && !round.won ? `round ${round.number}` : pendingIn(state, scene)[0]?.id,
          byDefault: (decision) => answerAllIn(decision, scene),
        });
      });
  });
