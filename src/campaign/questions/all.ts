import { knows } from "../../kit/audience.ts";
import { phraseFor } from "../../kit/phrase.ts";
import { derived } from "../engine/projection/memo.ts";
import type { Rules } from "../engine/rules.ts";
import type { State } from "../engine/state.ts";
import { openScenes, viewerAt } from "../seats/seating.ts";
import type { Seat } from "../seats/state.ts";
import { moduleQuestions } from "./of-modules.ts";
import { postQuestions } from "./of-posts.ts";
import { rollQuestions } from "./of-rolls.ts";
import { roundQuestion } from "./of-rounds.ts";
import { approvalQuestions, knockQuestions, voteQuestions } from "./of-table.ts";
import type { OpenQuestion } from "./open.ts";

function gathered(rules: Rules, state: State): OpenQuestion[] {
  const particular = [...moduleQuestions(rules, state), ...rollQuestions(rules, state)];
  const turns = openScenes(state.play).flatMap((scene) => {
    const round = roundQuestion(rules, state, scene);
    // Only what everyone knows of can stand in the way of posts, or their absence would give a secret away.
    const open = particular.filter((each) => each.scene === scene && each.audience === "everyone");
    if (round) return [round];
    if (open.some(({ forStoryteller }) => !forStoryteller)) return [];
    return postQuestions(rules, state, scene).filter(({ forStoryteller }) => !forStoryteller || open.length === 0);
  });
  return [
    ...particular,
    ...turns,
    ...approvalQuestions(state),
    ...knockQuestions(state),
    ...voteQuestions(rules, state),
  ];
}

/** All that play waits for, the most pressing first. The bar, deadlines, notices, Move on and the computer read only this. */
export const questionsOf = derived<readonly OpenQuestion[]>(gathered);

/** What a deadline or Move on would settle in a scene. */
export function stageIn(rules: Rules, state: State, scene: string): OpenQuestion[] {
  const settleable = questionsOf(rules, state).filter((each) => each.scene === scene && each.byDefault);
  return settleable.filter(({ stage }) => stage === settleable[0]?.stage);
}

/** One question, and one seat that it waits on. */
export interface Wait {
  readonly question: OpenQuestion;
  readonly seat: Seat;
  /** Names the two together. */
  readonly mark: string;
}

export const waitsOf = (rules: Rules, state: State): Wait[] =>
  questionsOf(rules, state).flatMap((question) =>
    question.seats
      .filter((seat) => knows(viewerAt(state, seat), question.audience))
      .map((seat) => ({ question, seat, mark: `${seat.id} ${question.key}` })),
  );

/** What a seat reads of a question that waits on it. */
export const wordsFor = (state: State, { question, seat }: Wait): string =>
  phraseFor(viewerAt(state, seat), question.what);
